format: 1
game: amiraux
kind: position
name: What decides the game
notes: >-
  The last turn is over. Drag the red galleon out of the strait, and see who wins.
turn: 8
phase: over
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
      - {id: rg, type: galleon, at: [24, 24.3], heading: 0, structure: 9}
      - {id: rc, type: caravel, at: [15, 22], heading: 90, structure: 4}
  - name: Blue
    ships:
      - {id: bg, type: galleon, at: [33, 23], heading: 270, structure: 15}
objectives:
  - {fleet: Red, hold: the strait, points: 4, status: met}
  - {fleet: Blue, sink: [rc], wins: true, status: failed}
