format: 1
game: amiraux
kind: position
name: Take the helm
notes: >-
  Drag the red ship into the blue one ahead of it.
terrain:
  - kind: island
    name: Skull Rock
    outline: [[19.1, 16.2], [20.1, 17.2], [21.6, 17.5], [22.7, 17], [23.6, 16], [23.1, 14.9], [21.8, 14.6], [20.8, 14.1], [19.6, 14.7]]
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [17, 20.5], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: frigate, at: [26.25, 21], heading: 0}
      - {id: c, type: caravel, at: [21.5, 25.6], heading: 75}
steps:
  - {move: r, distance: 6}
  - {fire: r, side: port, target: c, dice: [4, 6]}
