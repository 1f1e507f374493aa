format: 1
game: galleys
kind: position
name: Under the leader's eye
notes: >-
  The ship on the yellow base is disordered. Drag it near the flagship, then roll.
fleets:
  - name: Red
    command: poor
    ships:
      - {id: f, type: quinqueremis, flagship: true, at: [34, 40], heading: 0}
      - {id: r, type: triremis, disordered: true, at: [52, 43], heading: 0}
steps:
  - {rally: r, dice: [4]}
