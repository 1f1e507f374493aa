format: 1
game: amiraux
kind: position
name: Holding an area
notes: >-
  Drag the blue ship into the strait, or the red one out of it.
areas:
  - {name: the strait, outline: [[20, 20], [28, 20], [28, 28], [20, 28]]}
terrain:
  - kind: island
    outline: [[20, 28], [28, 28], [28.8, 29.2], [27, 30.4], [23.5, 30.7], [20.5, 30.2], [19.3, 29]]
  - kind: island
    outline: [[20, 20], [19.2, 18.9], [21, 17.6], [24.5, 17.3], [27.6, 17.8], [28.7, 19], [28, 20]]
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [22.5, 25.5], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: caravel, at: [32.5, 22.5], heading: 270}
objectives:
  - {fleet: Red, hold: the strait, points: 4}
  - {fleet: Blue, hold: the strait, points: 4}
