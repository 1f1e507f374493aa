format: 1
game: amiraux
kind: position
name: Potion of Heroism
notes: >-
  Red is boarding a stronger ship.
locked: [[Red, Blue]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [24, 24.625], heading: 90, structure: 9, power: potion}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [24, 23.375], heading: 90, structure: 12}
steps:
  - {fight: [Red, Blue], play: [Red], dice: [3, 4, 4, 4]}
