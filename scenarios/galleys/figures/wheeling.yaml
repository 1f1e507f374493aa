format: 1
game: galleys
kind: position
name: A wheel and its cost
notes: >-
  Drag a round knob to wheel her, and watch the stern. Drag the arrow at her bow to row straight instead.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 37.5], heading: 0}
steps:
  - {wheel: r, angle: 45}
