format: 1
game: amiraux
kind: position
name: The admiral's hand
notes: >-
  Pick a card, and see the same moment with it and without it.
fleets:
  - name: Red
    ships:
      - {id: caravel, type: caravel, at: [20, 24], heading: 0}
      - {id: frigate, type: frigate, at: [24, 24], heading: 0}
      - {id: galleon, type: galleon, at: [28, 24], heading: 0}
steps:
  - {give: caravel, power: keg}
  - {give: galleon, power: potion}
  - {give: frigate, power: pact}
