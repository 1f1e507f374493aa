format: 1
game: amiraux
kind: position
name: Ram
notes: >-
  The number by a ship is her structure, and at 0 she sinks. Sail into the blue galleon to knock some off.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [26.5, 25], heading: 110}
phase: movement
due: {ships: you}
lesson:
  rule: A5.1
  goal:
    - {ship: foe, loses: 2}
  orders: 1
  hint: Drag the ghost right onto her. Your ship stops as they touch.
  learned: >-
    A ram does 2 damage after a run of more than half your speed, and otherwise 1. It costs you nothing, but
    running into a friend or a reef does.
  misses:
    - why: The hulls never touched. Drag the ghost right onto her.
  hide: [timing, boarding]
  solution: {move: you, distance: 10, turn: {start: 15}}
  mistake: {move: you, distance: 5}
