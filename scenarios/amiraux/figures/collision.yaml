format: 1
game: amiraux
kind: position
name: A collision
notes: >-
  Steer the red galleon clear of the island, and then into its friend.
terrain:
  - kind: island
    outline: [[21.5, 26], [22.3, 25], [24.3, 23], [26, 23], [27.4, 24.8], [27, 27.4], [24.8, 28.8], [22.4, 28]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [15, 24], heading: 90}
      - {id: friend, type: caravel, at: [23.3, 19.3], heading: 300}
steps:
  - {move: Red, distance: 8, reorient: 30}
