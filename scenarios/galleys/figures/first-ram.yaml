format: 1
game: galleys
kind: position
name: Your first ram
notes: >-
  Drag the red ship into the blue one's side, then roll the dice.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [35, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [47, 40], heading: 0}
steps:
  - {move: r, distance: 8, dice: [2, 6, 3, 5, 1, 4, 2, 3]}
