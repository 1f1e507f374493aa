format: 1
game: amiraux
kind: position
name: What each team takes home
notes: >-
  The game has ended. Tap a ship to sink her, or to raise her again, and watch the rewards.
turn: 8
phase: over
fleets:
  - name: Red
    trophies: 4
    ships:
      - {id: rf, type: frigate, at: [15, 29], heading: 110, structure: 14, treasure: 2}
      - {id: rg, type: galleon, at: [21, 30.5], heading: 120, structure: 9, treasure: 1}
  - name: Blue
    trophies: 2
    ships:
      - {id: bf, type: frigate, at: [33, 29], heading: 250, structure: 16, treasure: 1}
      - {id: bc, type: caravel, at: [27.5, 30.5], heading: 230, structure: 4, treasure: 1}
  - name: Green
    trophies: 6
    ships:
      - {id: gg, type: galleon, at: [31, 21.5], heading: 300, structure: 7, treasure: 3}
  - name: Purple
    ships:
      - {id: pf, type: frigate, at: [16, 21.5], heading: 60, structure: 11, treasure: 1}
      - {id: pc, type: caravel, at: [23, 22], heading: 20, structure: 6, treasure: 1}
