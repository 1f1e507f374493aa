format: 1
game: amiraux
kind: position
name: Sail, then shoot
notes: >-
  Press Fire. Then drag the red ship, and see from where it can still hit the blue one.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [14, 22], heading: 90}
  - name: Blue
    ships:
      - {id: Blue, type: caravel, at: [21, 28], heading: 270}
steps:
  - {move: Red, distance: 6.5}
  - {fire: Red, side: port, target: Blue, dice: [4, 6]}
