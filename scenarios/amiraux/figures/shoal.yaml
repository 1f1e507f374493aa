format: 1
game: amiraux
kind: position
name: Shallow water
notes: >-
  Drag each ship across the shoal.
terrain:
  - kind: shoal
    outline: [[20, 19.5], [19.6, 23], [20, 27.5], [21.3, 29], [23, 28], [23.4, 24], [22.8, 20], [21.4, 18.8]]
fleets:
  - name: Red
    ships:
      - {id: c, type: caravel, at: [15.5, 26], heading: 90}
      - {id: g, type: galleon, at: [15, 22], heading: 90}
steps:
  - {move: c, distance: 10}
  - {move: g, distance: 8}
