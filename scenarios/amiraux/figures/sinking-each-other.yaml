format: 1
game: amiraux
kind: position
name: Down together
notes: >-
  Both ships are nearly sunk. Fire, and see if it helps to roll first.
fleets:
  - name: Red
    ships:
      - {id: Red, type: galleon, at: [20, 24], heading: 0, structure: 2}
  - name: Blue
    ships:
      - {id: Blue, type: galleon, at: [27.25, 24], heading: 180, structure: 2}
steps:
  - {fire: Red, side: starboard, target: Blue, dice: [6, 2]}
  - {fire: Blue, side: starboard, target: Red, dice: [3, 5]}
