format: 1
game: amiraux
kind: position
name: Anchor
notes: >-
  Red is sailing straight at the rocks.
terrain:
  - kind: island
    outline: [[26.5, 23], [26.5, 25], [27.4, 26.6], [29.2, 26.8], [30.3, 24.8], [29.8, 22.4], [28, 21.4]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [22, 24], heading: 90, power: anchor}
steps:
  - {move: Red, distance: 5, play: [Red], anchor: before}
