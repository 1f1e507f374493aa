format: 1
game: amiraux
kind: position
name: A clear view
notes: Your caravel has moved, and lies between your galleon and the enemy. Find the galleon a shot.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [20, 16]}
      - {id: friend, type: caravel, at: [23, 20.1], heading: 195}
  - name: Blue
    hand: []
    ships:
      - {id: foe, type: frigate, at: [28, 22.6], heading: 30}
phase: movement
due: {ships: you}
lesson:
  rule: A6.3
  goal:
    - {ship: foe, loses_at_least: 1, say: Hit the frigate}
  orders: 2
  hint: Sail on until your mast is past the caravel's bow.
  learned: Any hull blocks a shot, a friend's too, and so does land. Keep your ships out of each other's arcs.
  misses:
    - why: Your guns had no clear line to the frigate. They cannot fire through, or over, your own caravel.
  dice: [5, [5, 3]]
  hide: [boarding, arcs]
  opening: {move: you, distance: 4.5}
  solution: [{move: you, distance: 7}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 4.5}
