format: 1
game: amiraux
kind: position
name: The run-up
notes: >-
  Drag Red back and forth. She rams harder once her centre has passed the half-speed mark.
fleets:
  - name: Red
    ships:
      - {id: Red, type: caravel, at: [14, 24], heading: 90}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [23.125, 24], heading: 0}
steps:
  - {move: Red, distance: 10}
