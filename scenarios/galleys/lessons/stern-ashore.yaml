format: 1
game: galleys
kind: position
name: Mind the stern
notes: >-
  Turn to the right, away from the island. You have two moves. Watch the stern, which is the back of your
  ship.
terrain:
  - {kind: island, outline: [[29, 23], [35.5, 22], [36.6, 26], [36.3, 30], [33, 31.5], [28.5, 29]]}
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.5
  goal:
    - ship: r
      heading: 90
      give_or_take: 25
      say: Point the same way as the green arrow
  at_once: true
  orders: 2
  hint: When the front turns right, the stern swings left. Row clear first.
  learned: A wheel swings the stern far out, and the least touch of land sinks a galley.
  misses:
    - saw: [{event: aground}, {event: wheeled, to: right}]
      never: [{event: wheeled, to: left}, {event: sailed}]
      why: You wheeled away from the island, but your stern swung into it.
    - saw: {event: aground}
      why: You touched the island, and that sinks a galley.
    - never: {event: wheeled}
      why: You did not wheel. Row clear, then wheel with a second move.
  dice: 5
  opening: {wheel: r, angle: 90}
  solution: [{move: r, distance: 8}, {wheel: r, angle: 90}]
  mistake: {wheel: r, angle: 90}
