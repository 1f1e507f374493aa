format: 1
game: amiraux
kind: position
name: Set sail
notes: The pale ghost shows where your ship will end. Drag it into the green ring, then press the big button.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.1
  goal:
    - {ship: you, reaches: [24, 25], within: 1.7}
  orders: 1
  hint: You can also just tap the middle of the ring.
  learned: >-
    Every turn, a ship sails between half her speed and all of it. For a caravel, the smallest, that is 5 to
    10 inches.
  misses:
    - why: She goes where her ghost stands. Put the ghost in the ring before you press the button.
  hide: timing
  solution: {move: you, distance: 9}
  mistake: {move: you, distance: 5}
