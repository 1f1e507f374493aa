format: 1
game: galleys
kind: position
name: Keep closed up
notes: >-
  Drag one of the rear ships backwards, until the column breaks.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [47, 40], heading: 90}
      - {id: r2, type: triremis, at: [37, 40], heading: 90}
      - {id: r3, type: triremis, at: [27, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [58.5, 40], heading: 270}
steps:
  - {move: r1, distance: 8, column: [r2, r3], dice: [6, 1, 5, 2, 6, 5, 3, 4, 2, 3]}
