format: 1
game: galleys
kind: position
name: Round the flank
notes: >-
  Drag the red ship around the blue one, and watch the number of dice.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [29, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 40], heading: 0}
steps:
  - {move: r, distance: 8, dice: [1, 6, 4, 2, 5, 3, 3, 2]}
