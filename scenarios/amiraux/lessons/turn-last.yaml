format: 1
game: amiraux
kind: position
name: Choose when to turn
notes: >-
  A ship can also turn after it sails. Press End, and drag the ship into the ring. Then drag the white knob to
  the right.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.3
  goal:
    - ship: you
      reaches: [24, 24]
      within: 1.7
      say: Sail into the ring
    - ship: you
      heading: 30
      give_or_take: 12
      say: Point the same way as the green arrow
  orders: 1
  hint: Press End before you drag. A white knob then appears in front of the ship's outline.
  learned: >-
    Turning early changes where you go. Turning late changes only where you point, and that is how you aim your
    guns.
  misses:
    - unmet: 1
      saw: {event: turned, how: [start, middle]}
      why: You turned before the end of the move, which changes where the ship goes. Press End first.
    - never: {event: turned}
      why: You did not turn. Press End before you drag, and then drag the white knob.
  first: First press End, below
  solution: {move: you, distance: 8, turn: {end: 30}}
  mistake: {move: you, distance: 8, turn: {start: 30}}
