format: 1
game: galleys
kind: position
name: Find the flank
notes: >-
  A ram in the side, or flank, is far more deadly than one in the front. Tap the ship that can make one. Then
  ram.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [40, 28]}
      - {id: r2, type: triremis, at: [28, 43], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 42], heading: 180}
lesson:
  rule: G6.8
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
  orders: 1
  hint: Tap the red galley on the left, then drag it. A gold dot marks each ship that has yet to move.
  learned: >-
    A ram in the side or back is called a periplous. It doubles your impetus, and disorders the target.
    {flank_test}
  misses:
    - saw: {event: ram, rule: G6.1}
      why: You rammed the front. From the side, the same dice would have sunk it.
    - saw: {event: ram, rule: G6.4}
      why: You rammed your own ship. A friend is hit just as hard as an enemy.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  first: First tap the red galley on the left
  dice: [[2, 6, 3, 5, 1, 4, 2], 4]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 8}
