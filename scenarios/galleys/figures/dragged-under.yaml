format: 1
game: galleys
kind: position
name: Down together
notes: >-
  One red ship rams an enemy that the other is boarding. Roll the worst, and see who sinks.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [31, 40], heading: 90}
      - {id: r2, type: triremis, marines: 2, at: [46, 40], heading: 270}
  - name: Blue
    ships:
      - {id: b, type: quadriremis, vbu: 2, at: [40, 40], heading: 0}
boardings: [[r2, b]]
steps:
  - {move: r1, distance: 3, dice: [6, 2, 4, 1, 3, 2, 4, 6]}
