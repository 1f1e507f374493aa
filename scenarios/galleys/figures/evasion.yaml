format: 1
game: galleys
kind: position
name: Not there any more
notes: >-
  The red ship is about to ram. Choose what the small blue ship does.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [32, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: biremis, at: [42, 40], heading: 0}
steps:
  - {move: r, distance: 8, evade: ahead}
