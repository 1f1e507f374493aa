format: 1
game: amiraux
kind: position
name: Powder Keg
notes: >-
  Blue boards a red caravel that is nearly sunk.
fleets:
  - name: Red
    ships:
      - {id: caravel, type: caravel, at: [24, 24], heading: 90, structure: 1, power: keg}
      - {id: frigate, type: frigate, at: [25.5, 25.9], heading: 90}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [17.5, 22.7], heading: 90}
steps:
  - {move: Blue, distance: 6, board: caravel}
