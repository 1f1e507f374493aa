format: 1
game: galleys
kind: position
name: The stern swings ashore
notes: >-
  The back of a ship swings out as it turns. Drag the ship away from the island.
terrain:
  - kind: island
    outline: [[27, 38], [28.5, 34], [32, 32.5], [35.5, 33.5], [36, 38], [34.5, 41.5], [31, 43], [28, 41.5]]
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [41, 37.5], heading: 0}
steps:
  - {wheel: r, angle: 45}
