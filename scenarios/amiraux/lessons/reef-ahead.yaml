format: 1
game: amiraux
kind: position
name: Reef ahead
notes: There is clear water for one more move. Reach the ring in two moves, without a scratch.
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
    - {ship: you, reaches: [30, 25], within: 2.5}
    - {ship: you, loses: 0}
  turns: 2
  hint: Turn now, while there is room. After one more straight move, 30° will not clear the reef.
  learned: >-
    Look two moves ahead. You cannot stop, and a reef, like the table's edge, costs 1 structure each time that
    you strike it.
  misses:
    - happens: A5.5
      why: She was too close to turn clear, and could not stop. The turn has to begin a move earlier.
    - why: She missed the reef, but the ring too. Share the distance between the two moves.
  hide: timing
  solution: [{move: you, distance: 7, turn: {start: 30}}, {move: you, distance: 7.4, turn: {start: -10}}]
  mistake: [{move: you, distance: 5}, {move: you, distance: 10, turn: {start: 30}}]
