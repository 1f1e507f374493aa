format: 1
game: amiraux
kind: position
name: One move
notes: >-
  Drag the ghost. Her centre may end anywhere in the shaded water. Try too short, too far and too sharp.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [16, 24], heading: 90}
steps:
  - {move: Red, distance: 7, turn: {start: -20}}
