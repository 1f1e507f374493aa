format: 1
game: galleys
kind: position
name: Send in the marines
notes: Your ship carries two marines, who are soldiers. Ram the enemy. If it stays afloat, board it.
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
    - ship: b
      is: captured
      say: Capture the blue galley
  orders: 2
  hint: First row into it. The big button will then offer to board.
  learned: >-
    In a boarding both ships roll: one die for each VBU and each marine. A ship that falls to 0 this way is
    captured, which is worth more than sinking it.
  misses:
    - saw: {event: ram}
      never: {event: boarded}
      why: You rammed, but did not board. Only a boarding can capture a ship.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  arrow: true
  dice: [[2, 5, 3, 4, 1], [6, 5, 2, 5, 6], [4, 1, 3], 4]
  hide: wheels
  opening: {move: r, distance: 2}
  solution: [{move: r, distance: 8}, {fight: [r, b]}]
  mistake: [{move: r, distance: 8}, {hold: r}]
