format: 1
game: amiraux
kind: position
name: Line up a broadside
notes: >-
  Guns fire straight out, along the orange arcs, so you aim by sailing. Bring an arc onto the galleon, then
  fire.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: you, type: frigate, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [30, 22.5], heading: 220}
phase: movement
due: {ships: you}
lesson:
  rule: A6.3
  goal:
    - {ship: foe, loses_at_least: 1, say: Hit the galleon}
  orders: 2
  hint: Sail straight on, as far as she can go.
  learned: >-
    Move with the shot in mind. Each ship has four arcs, and her sides have more guns than her bow and stern.
  misses:
    - why: No gun of yours fired. She has to end her move with some of the galleon inside an arc.
  dice: [5, [5, 3, 6]]
  hide: [timing, boarding]
  solution: [{move: you, distance: 6}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 3}
