format: 1
game: amiraux
kind: position
name: Steer
notes: >-
  A ship may turn once in her move, by up to 30°. The blue fan is all that she can reach. Sail into the ring.
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [24, 16]}
phase: movement
due: {ships: r}
lesson:
  rule: A4.2
  goal:
    - {ship: r, reaches: [27.3, 23.5], within: 1.7}
  orders: 1
  hint: Drag the ghost to the right as well as forward.
  learned: >-
    One turn of up to 30° a move, to starboard (right) or to port (left). Ships come round slowly, so plan
    ahead.
  misses:
    - why: The ring lies to starboard, so she has to turn as she sets out.
  hide: timing
  solution: {move: r, distance: 8.2, turn: {start: 24}}
  mistake: {move: r, distance: 8}
