format: 1
game: galleys
kind: game
name: One more effort
notes: >-
  Make the first move, then roll to move again, for as long as you dare.
table: {width: 48, height: 30}
turn: 1
fleets:
  - name: Red
    ships:
      - {id: f, type: quinqueremis, flagship: true, at: [22, 24], heading: 90}
      - {id: r, type: triremis, at: [5, 15], heading: 90}
steps:
  - {move: r, distance: 8}
  - {move: r, distance: 8, dice: [4]}
  - {move: r, distance: 8, dice: [4]}
