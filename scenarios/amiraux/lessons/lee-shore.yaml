format: 1
game: amiraux
kind: position
name: On the rocks
notes: >-
  A ram does {heavy_ram} damage at best, and each of these ships has 3 structure left. Sink one all the same.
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
    - ship: [left, right]
      loses_at_least: 3
      saw: [{event: ram}, {event: sunk, ship: [left, right]}]
      say: Sink a ship by ramming
  orders: 1
  hint: A rammed ship is pushed {push}. What lies behind each of them?
  learned: A ship that is pushed into land, or into its own friend, takes {collision_damage} more damage.
  misses:
    - saw: {event: ram}
      never: {event: pushed_into}
      why: You rammed, but pushed the ship into open water, which adds no damage.
    - never: {event: ram}
      why: You did not ram anything. Drag your ship right onto the enemy.
  hide: boarding
  solution: {move: you, distance: 10, turn: {start: -21}}
  mistake: {move: you, distance: 10, turn: {start: 13}}
