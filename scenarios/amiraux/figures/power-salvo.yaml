format: 1
game: amiraux
kind: position
name: Admiral's Salvo
notes: >-
  Red fires at Blue from short range.
fleets:
  - name: Red
    ships:
      - {id: Red, type: frigate, at: [20, 24], heading: 0, power: salvo}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [27.25, 24], heading: 0, structure: 5}
steps:
  - {fire: Red, side: starboard, target: Blue, play: [Red], dice: [1, 3, 6, 2, 5, 4]}
