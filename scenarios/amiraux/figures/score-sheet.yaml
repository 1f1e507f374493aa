format: 1
game: amiraux
kind: position
name: The score sheet
notes: >-
  Change what a fleet has left, and see who wins.
turn: 8
phase: over
fleets:
  - name: Red
    trophies: 2
    hand: [potion, blunderbusses, keg, anchor]
    ships:
      - {id: rf, type: frigate, at: [17, 27], heading: 100, structure: 12}
      - {id: rg, type: galleon, at: [16, 22], heading: 70, structure: 8}
      - {id: rc, type: caravel, at: [21, 19], heading: 40, structure: 0}
  - name: Blue
    trophies: 6
    hand: [potion, blunderbusses, keg, anchor, full-sail, repair]
    ships:
      - {id: bf, type: frigate, at: [30, 27], heading: 250, structure: 11}
      - {id: bg, type: galleon, at: [31, 22], heading: 290, structure: 5}
      - {id: bc, type: caravel, at: [24, 30], heading: 200, structure: 0}
  - name: Green
    trophies: 2
    hand: [potion, blunderbusses, keg, anchor, full-sail]
    ships:
      - {id: gf, type: frigate, at: [25, 22], heading: 10, structure: 13}
      - {id: gg, type: galleon, at: [28, 18], heading: 320, structure: 0}
      - {id: gc, type: caravel, at: [22, 25], heading: 30, structure: 4}
