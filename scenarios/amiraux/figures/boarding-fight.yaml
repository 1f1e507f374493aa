format: 1
game: amiraux
kind: position
name: The fight on deck
notes: >-
  Roll for both ships, turn after turn, until one sinks.
locked: [[Red, Blue]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: frigate, at: [24, 24.75], heading: 90, structure: 13}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [24, 23.375], heading: 90, structure: 12}
steps:
  - {fight: [Red, Blue], dice: [6, 5, 2, 3]}
