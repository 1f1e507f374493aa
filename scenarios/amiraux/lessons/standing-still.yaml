format: 1
game: amiraux
kind: position
name: No standing still
notes: The caravel is right under your guns, and you would love to stay put. Move, and still hit her.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [22, 20]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [28.5, 21], heading: 170}
phase: movement
due: {ships: you}
lesson:
  rule: A4.1
  goal:
    - {ship: foe, loses_at_least: 1, say: Hit the caravel}
  orders: 2
  hint: Sail the least that you may, and turn hard towards her. Your starboard guns will then point back.
  learned: A ship must always sail half her speed. To keep a target under your guns, circle it.
  misses:
    - why: She slid out of your arc. Go slowly, and turn towards her.
  dice: [5, [5, 3]]
  hide: boarding
  opening: {move: you, distance: 0}
  solution: [{move: you, distance: 4, turn: {start: 25}}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 0}
