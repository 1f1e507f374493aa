format: 1
game: amiraux
kind: position
name: The run-up
notes: >-
  Drag the red ship closer. A shorter run does less damage.
fleets:
  - name: Red
    ships:
      - {id: Red, type: caravel, at: [14, 24], heading: 90}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [23.125, 24], heading: 0}
steps:
  - {move: Red, distance: 10}
