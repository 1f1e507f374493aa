format: 1
game: amiraux
kind: position
name: Trapped
notes: >-
  Every way forward ends on the rocks. Compare backing off with sailing ahead.
terrain:
  - kind: island
    outline: [[22.5, 28], [24.8, 27], [25.8, 25.2], [25.9, 23], [24.9, 21], [23, 19.9], [25, 18.6], [28.5, 20], [29.8, 24], [28.6, 28], [25, 29.4]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: caravel, at: [23, 24], heading: 90}
steps:
  - {move: Red, distance: -5, turn: {end: 30}}
