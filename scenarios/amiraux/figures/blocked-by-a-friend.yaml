format: 1
game: amiraux
kind: position
name: A friend in the way
notes: >-
  Drag the red caravel aside, until the frigate can see the blue ship.
fleets:
  - name: Red
    ships:
      - {id: frigate, type: frigate, at: [14, 24], heading: 0}
      - {id: caravel, type: caravel, at: [19, 24], heading: 0}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [25.375, 24], heading: 180}
steps:
  - {fire: frigate, side: starboard, target: Blue}
