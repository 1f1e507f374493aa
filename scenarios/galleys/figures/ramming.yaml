format: 1
game: galleys
kind: position
name: Bow to bow
notes: >-
  The red ship rams. Change either ship to see what it does to her dice and her odds, then roll.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [35, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [45.5, 40], heading: 270}
steps:
  - {move: r, distance: 2.5, dice: [6, 2, 5, 5, 3, 2]}
