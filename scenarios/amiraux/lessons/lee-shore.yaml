format: 1
game: amiraux
kind: position
name: On the rocks
notes: A ram does 2 at best, and each of these ships has 3 left. Sink one all the same.
terrain:
  - {kind: island, outline: [[18.3, 24.2], [22.7, 25.9], [22, 29], [18, 29], [16.5, 26.5]]}
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
  - name: Blue
    ships:
      - {id: left, type: galleon, at: [20.9, 24.1], heading: 69, structure: 3}
      - {id: right, type: caravel, at: [26, 24.5], heading: 158, structure: 3}
phase: movement
due: {ships: you}
lesson:
  rule: A5.4
  goal:
    - {ship: [left, right], loses: 3, say: Sink a ship by ramming}
  orders: 1
  hint: A rammed ship is pushed an inch. What lies behind each of them?
  learned: A ship that is pushed into a reef, or into her own ally, loses 1 more.
  misses:
    - {ship: right, loses: 2, why: "She was pushed into open water, which adds nothing."}
    - why: It takes a long run, and a push that ends on the rocks.
  hide: boarding
  solution: {move: you, distance: 10, turn: {start: -21}}
  mistake: {move: you, distance: 10, turn: {start: 13}}
