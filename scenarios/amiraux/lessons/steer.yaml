format: 1
game: amiraux
kind: position
name: Steer
notes: She may turn once in a move, by up to 30°, so the fan is all that she can reach. Sail into the ring.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.2
  goal:
    - {ship: you, reaches: [27, 23.5], within: 1.8}
  orders: 1
  hint: Drag the ghost to the right as well as forward.
  learned: >-
    One turn of up to 30° a move, to starboard (right) or to port (left). Ships come round slowly, so plan
    ahead.
  misses:
    - why: The ring lies to her right, so drag the ghost sideways as well as forward.
  hide: timing
  solution: {move: you, distance: 8.2, turn: {start: 22}}
  mistake: {move: you, distance: 8}
