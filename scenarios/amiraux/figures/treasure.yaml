format: 1
game: amiraux
kind: position
name: Getting the gold
notes: >-
  The blue ship is nearly sunk, with gold aboard. Try each way to get rich.
treasure: [[21.5, 19.5]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [14, 24], heading: 90, treasure: 1}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [21.5, 25.5], heading: 280, structure: 1, treasure: 2}
steps:
  - {move: Red, distance: 7, board: Blue}
