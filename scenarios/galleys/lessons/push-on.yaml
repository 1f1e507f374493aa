format: 1
game: galleys
kind: position
name: Push the crew
notes: The ring is too far for one move. Row as far as you can, then drag the ship again for a second move.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 28]}
lesson:
  rule: G3.4
  goal:
    - ship: r
      reaches: [40, 46.5]
      within: 2.5
      say: Bring its front into the ring
  orders: 2
  hint: After the first move, do not press Finish. Drag the ship forwards again.
  learned: >-
    The first move is free. A second needs a discipline test: {pass_b} or more on a die, for this crew. A ship
    that fails still moves, but is then disordered, which makes it weaker.
  misses:
    - never: {event: further_move}
      why: You made only one move. Drag the ship again before you finish.
  arrow: true
  dice: 5
  hide: wheels
  solution: [{move: r, distance: 8}, {move: r, distance: 6.5}]
  mistake: [{move: r, distance: 8}, {hold: r}]
