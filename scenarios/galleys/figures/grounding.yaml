format: 1
game: galleys
kind: position
name: The stern swings ashore
notes: >-
  She wheels away from the island, and it sinks her. Wheel less, or drag her hull to find how much room she
  needs.
terrain:
  - kind: island
    outline: [[25, 36], [27, 31.5], [32, 30.5], [35.5, 33], [36, 38], [35, 43], [36.5, 47.5], [33, 50.5], [28, 49], [25.5, 43]]
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [41, 37.5], heading: 0}
steps:
  - {wheel: r, angle: 45}
