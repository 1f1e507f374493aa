format: 1
game: galleys
kind: position
name: The only way out
notes: >-
  The red ship is stuck in the blue one. Drag it backwards to get free.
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
