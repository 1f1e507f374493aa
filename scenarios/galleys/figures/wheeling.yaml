format: 1
game: galleys
kind: position
name: A wheel and its cost
notes: >-
  Drag the curved arrow to turn the ship, and watch its back end swing.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 37.5], heading: 0}
steps:
  - {wheel: r, angle: 45}
