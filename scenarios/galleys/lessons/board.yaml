format: 1
game: galleys
kind: position
name: Send in the marines
notes: The two dots on your deck are marines. Ram, and if the enemy stays afloat, board her.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30], marines: 2}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 44], heading: 180}
lesson:
  rule: G7.3
  goal:
    - {ship: b, is: captured}
  orders: 2
  hint: First row into her. The big button will then offer to board.
  learned: >-
    In a boarding both ships roll, each her VBU plus her marines. A ship brought to 0 this way is captured,
    which is worth more than sinking her.
  misses:
    - {ship: r, is: locked, why: "The ram only held her fast. It takes a boarding to capture her."}
    - why: Marines can cross only after a ram.
  dice: [[2, 5, 3, 4, 1], [6, 5, 2, 5, 3], [4, 1, 3], 4]
  hide: wheels
  opening: {move: r, distance: 2}
  solution: [{move: r, distance: 8}, {fight: [r, b]}]
  mistake: [{move: r, distance: 8}, {hold: r}]
