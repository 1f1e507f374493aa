format: 1
game: amiraux
kind: position
name: A boarding or a ram
notes: >-
  Drag the red ship around the blue one. It can board only from the green water.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [17.89, 21.05], heading: 70}
  - name: Blue
    ships:
      - {id: Blue, type: frigate, at: [24, 25], heading: 90}
steps:
  - {move: Red, distance: 6.5, board: Blue}
