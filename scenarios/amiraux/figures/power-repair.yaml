format: 1
game: amiraux
kind: position
name: Makeshift Repair
notes: >-
  Red is badly damaged, and Blue rams it.
fleets:
  - name: Red
    ships:
      - {id: Red, type: caravel, at: [18, 24], heading: 90, structure: 2, power: repair}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [32.5, 24], heading: 270}
steps:
  - {move: Red, distance: 5, play: [Red]}
  - {move: Blue, distance: 8}
