format: 1
game: galleys
kind: position
name: Not there any more
notes: >-
  The red triremis bears down on a small ship. Choose the target's answer, then try a target that cannot get
  away.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [32, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: biremis, at: [42, 40], heading: 0}
steps:
  - {move: r, distance: 8, evade: ahead}
