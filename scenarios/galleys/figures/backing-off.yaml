format: 1
game: galleys
kind: position
name: The only way out
notes: >-
  The red ship has rammed, and is held fast. Drag her astern to get free, or see why she cannot go on.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: quinqueremis, disordered: true, at: [46, 40], heading: 0}
locked: [[r, b]]
steps:
  - {move: r, distance: -3}
