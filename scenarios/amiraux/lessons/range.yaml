format: 1
game: amiraux
kind: position
name: Short range, long range
notes: >-
  Within {short_range} a die hits on {short_hit} or more. Out to {long_range} it needs {long_hit} or more. Tap
  the better target, then fire.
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
    - saw: {event: fired, ship: you, points: 3}
      say: Do 3 damage with one shot
  orders: 1
  hint: Tap the nearer ship, and see how the odds change.
  learned: >-
    Short range doubles the chance of a hit. Each side of a ship fires once in a turn, at one target, so
    choose well.
  misses:
    - saw: {event: fired, ship: you, how: long}
      why: You fired at long range, where only the 5 hit. At short range all three dice would have hit.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
  dice: [[3, 4, 5]]
  opening: {fire: you, side: starboard, target: far}
  solution: {fire: you, side: starboard, target: near}
  mistake: {fire: you, side: starboard, target: far}
