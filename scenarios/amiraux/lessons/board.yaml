format: 1
game: amiraux
kind: position
name: Come alongside
notes: A ship that can sail straight up beside an enemy may board her. Press Board, then give the order.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [25.4, 23], heading: 180}
phase: movement
due: {ships: you}
lesson:
  rule: A7.1
  goal:
    - {ship: you, is: locked, say: Lock the two ships together}
  orders: 1
  hint: The Board button appears under the big one whenever a boarding is possible.
  learned: >-
    Both ships take 1 damage, and neither moves until one sinks. They fight at the end of each turn, and the
    victor takes any treasure.
  misses:
    - why: Lying side by side is not enough. A boarding has to be declared, with the Board button.
  hide: timing
  solution: {move: you, distance: 7, board: foe}
  mistake: {move: you, distance: 4}
