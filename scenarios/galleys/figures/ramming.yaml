format: 1
game: galleys
kind: position
name: Bow to bow
notes: >-
  Change either ship, see how the dice change, then roll.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [35, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [45.5, 40], heading: 270}
steps:
  - {move: r, distance: 2.5, dice: [6, 2, 5, 5, 3, 2]}
