format: 1
game: amiraux
kind: position
name: Fire!
notes: >-
  When all have moved, ships fire. Your frigate has the galleon in the arc of her right-hand guns. Give the
  order.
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
    - {ship: foe, loses_at_least: 1, say: Hit the galleon}
  orders: 1
  hint: The shot is already aimed. Press the big button.
  learned: A frigate's broadside is three dice. Up close, each 3, 4 or 5 does 1 damage, and a 6 does 2.
  misses:
    - why: You held your fire. Guns need no reloading, so there is seldom a reason to.
  dice: [[2, 4, 6]]
  solution: {fire: you, side: starboard, target: foe}
  mistake: {pass: true}
