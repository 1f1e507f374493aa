format: 1
game: amiraux
kind: position
name: What each team takes home
notes: >-
  Tap a ship to sink it, and see what its team loses.
turn: 8
phase: over
fleets:
  - name: Red
    trophies: 4
    ships:
      - {id: Aurore, type: frigate, at: [14.5, 28.5], heading: 20, structure: 14, treasure: 2}
      - {id: Belle, type: galleon, at: [20.5, 29], heading: 15, structure: 9, treasure: 1}
  - name: Blue
    trophies: 2
    ships:
      - {id: Sirène, type: frigate, at: [33.5, 28.5], heading: 345, structure: 16, treasure: 1}
      - {id: Mouette, type: caravel, at: [27, 29], heading: 350, structure: 4, treasure: 1}
  - name: Green
    trophies: 6
    ships:
      - {id: Brume, type: galleon, at: [33, 21], heading: 340, structure: 7, treasure: 3}
  - name: Purple
    ships:
      - {id: Orage, type: frigate, at: [22, 21], heading: 20, structure: 11, treasure: 1}
      - {id: Étoile, type: caravel, at: [27.5, 21], heading: 10, structure: 6, treasure: 1}
