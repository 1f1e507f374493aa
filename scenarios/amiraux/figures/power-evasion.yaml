format: 1
game: amiraux
kind: position
name: Evasion
notes: >-
  Blue fires at a badly damaged red ship.
fleets:
  - name: Red
    ships:
      - {id: Red, type: caravel, at: [20, 24], heading: 0, structure: 3, power: evasion}
  - name: Blue
    ships:
      - {id: Blue, type: frigate, at: [27.25, 24], heading: 0}
steps:
  - {fire: Blue, side: port, target: Red, dice: [6, 4, 1]}
  - {play: [Red]}
