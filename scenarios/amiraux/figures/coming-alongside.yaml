format: 1
game: amiraux
kind: position
name: A boarding or a ram
notes: >-
  Drag Red round her target. From the green water she can board; any steeper, and it is a ram.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [17.89, 21.05], heading: 70}
  - name: Blue
    ships:
      - {id: Blue, type: frigate, at: [24, 25], heading: 90}
steps:
  - {move: Red, distance: 6.5, board: Blue}
