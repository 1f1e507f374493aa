format: 1
game: amiraux
kind: position
name: Reef ahead
notes: There is clear water for only one more move. Reach the ring in two moves, and do not touch the island.
terrain:
  - {kind: island, outline: [[19, 21], [22, 20], [26, 20.3], [26.6, 22], [25, 24.5], [20, 24]]}
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 12]}
phase: movement
due: {ships: you}
lesson:
  rule: A5.5
  goal:
    - ship: you
      reaches: [30, 25]
      within: 2.5
      say: End the second move in the ring
    - ship: you
      loses: 0
      say: Take no damage
  turns: 2
  hint: Turn now, while there is room. After one more straight move it will be too late.
  learned: >-
    Look two moves ahead, because you cannot stop. Land and the table's edge cost {collision_damage} structure
    each time that you hit them.
  misses:
    - saw: [{event: collision, ship: you}, {event: no_way_clear, ship: you}]
      why: >-
        You ran into the island. A ship cannot stop, so it needs a hard turn to the right in the very first
        move.
    - saw: {event: collision, ship: you}
      why: You ran into the island, although that move had a clear course. Steer to the right of the island.
  hide: timing
  solution: [{move: you, distance: 7, turn: {start: 30}}, {move: you, distance: 7.4, turn: {start: -10}}]
  mistake: [{move: you, distance: 5}, {move: you, distance: 10, turn: {start: 30}}]
