format: 1
game: amiraux
kind: position
name: No standing still
notes: The caravel is right under your guns, and you would love to stay put. Move, and still hit her.
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [22, 20]}
  - name: Blue
    ships:
      - {id: b, type: caravel, at: [28.5, 20], heading: 160}
phase: movement
due: {ships: r}
lesson:
  rule: A4.1
  goal:
    - {ship: b, loses_at_least: 1, say: Hit the caravel}
  orders: 2
  hint: Sail the least that you may, and turn hard towards her. Your starboard guns will then point back.
  learned: A ship must always sail half her speed. To keep a target under your guns, circle it.
  misses:
    - why: She slid out of your arc. Go slowly, and turn towards her.
  dice: [5, [5, 3]]
  hide: boarding
  opening: {move: r, distance: 0}
  solution: [{move: r, distance: 4, turn: {start: 30}}, {fire: r, side: starboard, target: b}]
  mistake: {move: r, distance: 0}
