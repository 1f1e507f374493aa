format: 1
game: amiraux
kind: position
name: Chain Shot
notes: >-
  Blue is about to ram Red.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [18, 24], heading: 0, power: chain-shot}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [26.125, 24], heading: 270}
steps:
  - {play: [Red], target: Blue}
  - {move: Blue, distance: 10}
