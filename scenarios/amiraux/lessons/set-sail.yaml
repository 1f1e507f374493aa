format: 1
game: amiraux
kind: position
name: Set sail
notes: You are Red. Drag your ship's pale ghost into the green ring, then press the blue button to sail.
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [24, 16]}
phase: movement
due: {ships: r}
lesson:
  rule: A4.1
  goal:
    - {ship: r, reaches: [24, 25], within: 1.7}
  orders: 1
  hint: The ghost shows where she will end. You can also just tap the middle of the ring.
  learned: >-
    Every turn, a ship sails between half her speed and all of it. For a caravel that is 5 to 10 inches.
  misses:
    - why: She goes where her ghost stands. Put the ghost in the ring before you press the button.
  hide: timing
  solution: {move: r, distance: 9}
  mistake: {move: r, distance: 5}
