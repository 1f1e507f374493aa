format: 1
game: amiraux
kind: position
name: Pushed onto a reef
notes: >-
  Drag the blue ship away from the rocks, and see the damage change.
terrain:
  - kind: island
    outline: [[22.6, 22.2], [22.6, 25.8], [23.5, 27], [25.2, 27.2], [26.5, 25.6], [26.2, 23.2], [25, 21.3], [23.5, 21]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [14, 24], heading: 90}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [21.5, 24], heading: 0}
steps:
  - {move: Red, distance: 8}
