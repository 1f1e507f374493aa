format: 1
game: galleys
kind: position
name: The stern swings ashore
notes: >-
  She wheels away from the island, but her stern strikes it. Wheel less, or drag her to open water.
terrain:
  - kind: island
    outline: [[27, 38], [28.5, 34], [32, 32.5], [35.5, 33.5], [36, 38], [34.5, 41.5], [31, 43], [28, 41.5]]
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [41, 37.5], heading: 0}
steps:
  - {wheel: r, angle: 45}
