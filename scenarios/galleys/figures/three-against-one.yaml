format: 1
game: galleys
kind: position
name: All hands
notes: >-
  Tap a red ship to take it out of the fight or send it in, then roll.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, marines: 2, at: [34, 40], heading: 90}
      - {id: r2, type: triremis, marines: 2, at: [46, 40], heading: 270}
      - {id: r3, type: triremis, marines: 2, at: [40, 32], heading: 0}
      - {id: r4, type: triremis, marines: 2, at: [40, 48], heading: 180}
  - name: Blue
    ships:
      - {id: b, type: quinqueremis, marines: 1, at: [40, 40], heading: 0}
locked: [[r1, b], [r2, b], [r3, b], [r4, b]]
boardings: [[r1, b], [r2, b], [r3, b]]
steps:
  - {fight: [r1, b], dice: [6, 1, 2, 3, 4, 5, 5, 1, 2, 3, 6, 5, 4, 3, 2, 6, 1, 2, 3, 4, 5, 2, 4]}
