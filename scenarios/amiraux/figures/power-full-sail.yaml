format: 1
game: amiraux
kind: position
name: Full Sail
notes: >-
  Blue is too far away for one move.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [14, 24], heading: 90, power: full-sail}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [28.5, 24], heading: 0}
steps:
  - {move: Red, distance: 6, play: [Red]}
  - {move: Red, distance: 8}
