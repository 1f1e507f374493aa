format: 1
game: galleys
kind: position
name: Hits, then the test
notes: >-
  Roll the attack, and see what its hits do to the target.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [34, 40], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: deceris, vbu: 5, at: [45, 40], heading: 270}
steps:
  - {move: r, distance: 3, dice: [2, 3, 5, 5, 1, 5]}
