format: 1
game: galleys
kind: position
name: Ram
notes: A ship's number is her strength, or VBU, and at 0 she is lost. Row into the blue galley.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 44], heading: 180}
lesson:
  rule: G6.1
  goal:
    - {ship: b, loses_at_least: 1, say: Damage the blue galley}
  orders: 1
  hint: Pull the blue knob all the way onto her.
  learned: >-
    You roll your VBU plus your impetus in dice, and each 6 or pair of 5s is a hit. The target then rolls one
    die, and loses what it shows above her VBU less the hits.
  misses:
    - why: You stopped short. A ram needs your bow to touch her.
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
