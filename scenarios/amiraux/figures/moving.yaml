format: 1
game: amiraux
kind: position
name: One move
notes: >-
  Drag the ship. Its centre can end anywhere in the shaded water.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [16, 24], heading: 90}
steps:
  - {move: Red, distance: 7, turn: {start: -20}}
