format: 1
game: galleys
kind: position
name: Too late to turn
notes: >-
  Drag the red ship out of the zone in front of the blue one.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [38, 37.5], heading: 0}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [46.5, 40], heading: 270}
steps:
  - {wheel: r, angle: -30}
