format: 1
game: amiraux
kind: position
name: Firing arcs
notes: >-
  Roll the dice. Then drag the blue ships in and out of the shaded water.
terrain:
  - kind: island
    outline: [[9.6, 24.5], [10.4, 25.9], [12.2, 26.3], [14, 25.6], [14.4, 24.2], [13, 23.1], [10.9, 23.2]]
fleets:
  - name: Red
    ships:
      - {id: Red, type: frigate, at: [12, 18], heading: 0}
  - name: Blue
    ships:
      - {id: galleon, type: galleon, at: [19, 20.2], heading: 180}
      - {id: caravel, type: caravel, at: [25.25, 16.5], heading: 0}
      - {id: frigate, type: frigate, at: [11.5, 28.3], heading: 270}
steps:
  - {fire: Red, side: starboard, target: galleon, dice: [2, 4, 6]}
