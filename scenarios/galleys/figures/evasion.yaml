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
      - {id: r, type: triremis, at: [33, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: biremis, at: [43, 40], heading: 0}
steps:
  - {move: r, distance: 8, evade: ahead}
