format: 1
game: amiraux
kind: position
name: Set sail
notes: You are the captain of the red ship. Drag it along the arrow, and let go in the green ring.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.1
  goal:
    - ship: you
      reaches: [24, 25]
      within: 1.7
      say: Sail into the ring
  orders: 1
  hint: The pale outline shows where the ship will stop. Let go when it is inside the ring.
  learned: >-
    In each turn a ship must sail at least half its speed. Yours is a caravel, the smallest type. It sails
    {least_caravel} to {speed_caravel}.
  arrow: true
  hide: timing
  solution: {move: you, distance: 9}
  mistake: {move: you, distance: 5}
