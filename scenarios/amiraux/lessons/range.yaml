format: 1
game: amiraux
kind: position
name: Short range, long range
notes: Within 8 inches a die hits on 3 or more. Out to 16 it needs a 5. Tap the better target, and fire.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: you, type: frigate, at: [18, 24]}
  - name: Blue
    ships:
      - {id: near, type: caravel, at: [24.5, 22.5], heading: 340}
      - {id: far, type: galleon, at: [31, 25.5], heading: 220}
phase: shooting
due: {fleets: Red}
lesson:
  rule: A6.5
  goal:
    - {ship: [near, far], loses_at_least: 3, say: Do 3 damage with one broadside}
  orders: 1
  hint: Tap the caravel, and see how the odds change.
  learned: Short range doubles your chance of a hit. Each arc fires once a turn, at one ship, so choose well.
  misses:
    - ship: far
      loses: 1
      why: At long range only the 5 hit. The same dice would all have hit the nearer ship.
    - why: Guns that do not fire do no damage.
  dice: [[3, 4, 5]]
  opening: {fire: you, side: starboard, target: far}
  solution: {fire: you, side: starboard, target: near}
  mistake: {fire: you, side: starboard, target: far}
