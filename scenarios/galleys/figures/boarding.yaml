format: 1
game: galleys
kind: position
name: The corvus comes down
notes: >-
  Rome boards Carthage. Roll, round after round, until a ship is captured.
fleets:
  - name: Rome
    list: rome-first-punic
    ships:
      - {id: r, type: quinqueremis, marines: 2, at: [36, 40], heading: 90}
  - name: Carthage
    list: carthage
    ships:
      - {id: b, type: quinqueremis, marines: 2, at: [44, 40], heading: 270}
locked: [[r, b]]
steps:
  - {fight: [r, b], dice: [6, 6, 5, 5, 1, 2, 3, 4, 1, 2, 3, 4, 2, 1, 6, 5, 1, 2, 3, 4, 4, 3, 5]}
