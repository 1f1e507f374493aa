format: 1
game: galleys
kind: position
name: Set up the table
notes: >-
  Roll for land, or add your own and drag it about.
roll_terrain: true
terrain:
  - kind: coast
    outline: [[0, 0], [5, 0], [7.5, 11], [5.5, 22], [8, 33], [10, 44], [7, 56], [4.5, 68], [6, 80], [0, 80]]
  - kind: island
    outline: [[45, 40], [47.5, 44.5], [52, 46], [57.5, 44], [59, 39], [55, 35], [49, 35.5]]
fleets:
  - name: Red
  - name: Blue
steps:
  - {roll: defender, dice: [5, 4, 2, 3, 5, 2]}
