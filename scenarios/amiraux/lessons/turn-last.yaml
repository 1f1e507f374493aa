format: 1
game: amiraux
kind: position
name: Choose when to turn
notes: >-
  She can turn late, too. Press End, drag the ghost into the ring, then swing the white knob towards the
  arrow.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.3
  goal:
    - {ship: you, reaches: [24, 24], within: 1.7}
    - {ship: you, heading: 30, give_or_take: 12}
  orders: 1
  hint: The white knob appears ahead of the ghost once you have pressed End. Drag it to the right.
  learned: >-
    An early turn changes where you go. A late one changes only where you point, and that is how you aim your
    guns.
  misses:
    - ship: you
      reaches: [24, 24]
      within: 1.7
      why: The place is right. With the turn at the end, swing the white knob to starboard.
    - why: A turn at the start carries her away from the ring. Sail straight, and turn at the end.
  solution: {move: you, distance: 8, turn: {end: 30}}
  mistake: {move: you, distance: 8, turn: {start: 30}}
