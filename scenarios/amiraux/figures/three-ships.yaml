format: 1
game: amiraux
kind: position
name: The three ships
notes: >-
  Tap a ship to see how far it sails and how many dice it fires.
fleets:
  - name: Red
    ships:
      - {id: caravel, type: caravel, at: [14, 28.5], heading: 90}
      - {id: galleon, type: galleon, at: [14, 24.5], heading: 90}
      - {id: frigate, type: frigate, at: [14, 20], heading: 90}
