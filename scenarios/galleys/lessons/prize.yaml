format: 1
game: galleys
kind: position
name: Take her, do not sink her
notes: >-
  Blue has moved, and will break on losing 3 VD. The triremis in your grip is worth 2. Win the game this turn.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [28, 42], heading: 90}
      - {id: r2, type: triremis, at: [40, 34], marines: 2}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [40, 42], heading: 180}
      - {id: b2, type: quadriremis, at: [52, 50], heading: 200}
locked: [[r2, b1]]
progress: {phase: orders, first: 2, side: 1}
lesson:
  rule: G8.2
  goal:
    - {wins: true}
  hint: A captured ship counts 1 more than a sunk one. Board first, and then give the other ship her move.
  learned: A capture counts 1 VD more than a sinking, and that can be the point that breaks a fleet.
  misses:
    - ship: b1
      is: sunk
      at_once: true
      why: Sunk, she counts 2 VD, and Blue fights on. Captured, she would have counted 3.
    - why: Blue has to lose her before the turn ends, and to your marines.
  dice: [[6, 5, 2, 5, 3], [4, 1, 3], 4]
  hide: wheels
  solution: [{fight: [r2, b1]}, {move: r1, distance: 8}, {hold: r1}]
  mistake: {move: r1, distance: 8}
