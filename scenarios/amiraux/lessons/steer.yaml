format: 1
game: amiraux
kind: position
name: Steer
notes: >-
  A ship can turn by up to {turn_angle}° as it sets off. The shaded fan shows where it can go. Drag it into
  the ring.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.2
  goal:
    - ship: you
      reaches: [27, 23.5]
      within: 1.8
      say: Sail into the ring
  orders: 1
  hint: Drag the ship to the right as well as forwards.
  learned: >-
    {turns_in_a_move} A ship turns by at most {turn_angle}°, to the left or the right. Ships turn slowly, so plan
    ahead.
  misses:
    - never: {event: turned}
      why: You did not turn, and the ring is to the right.
    - saw: {event: turned, to: left}
      never: {event: turned, to: right}
      why: You turned left, and the ring is to the right.
  arrow: true
  hide: timing
  solution: {move: you, distance: 8.2, turn: {start: 22}}
  mistake: {move: you, distance: 8}
