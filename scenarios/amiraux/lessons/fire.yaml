format: 1
game: amiraux
kind: position
name: Fire!
notes: >-
  When all ships have moved, they fire. The guns on the right of your frigate point at the galleon. Press the
  big button.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: you, type: frigate, at: [20, 24]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [27, 24], heading: 45}
phase: shooting
due: {fleets: Red}
lesson:
  rule: A6.6
  goal:
    - ship: foe
      loses_at_least: 1
      saw: {event: fired, ship: you, target: foe}
      say: Hit the galleon with your guns
  orders: 1
  hint: The shot is already aimed. Press the big button.
  learned: >-
    A frigate rolls {shots_frigate_port} dice from each side. At short range a die hits on {short_hit} or
    more, for {hit_damage} damage. A 6 does {six_damage}.
  misses:
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
  dice: [[2, 4, 6]]
  solution: {fire: you, side: starboard, target: foe}
  mistake: {pass: true}
