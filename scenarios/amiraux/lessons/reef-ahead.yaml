format: 1
game: amiraux
kind: position
name: Reef ahead
notes: There is clear water for one more move. Reach the ring in two turns without a scratch.
terrain:
  - {kind: island, outline: [[19, 21], [22, 20], [26, 20.3], [26.6, 22], [25, 24.5], [20, 24]]}
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [24, 12]}
phase: movement
due: {ships: r}
lesson:
  rule: A5.5
  goal:
    - {ship: r, reaches: [30, 25], within: 2.5}
    - {ship: r, loses: 0}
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
  solution: [{move: r, distance: 7, turn: {start: 30}}, {move: r, distance: 7.4, turn: {start: -10}}]
  mistake: [{move: r, distance: 5}, {move: r, distance: 10, turn: {start: 30}}]
