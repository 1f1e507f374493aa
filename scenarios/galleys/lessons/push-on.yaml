format: 1
game: galleys
kind: position
name: Push the crew
notes: The ring is beyond one move. Row the full 8 cm, then drag the blue knob again for a second move.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 28]}
lesson:
  rule: G3.4
  goal:
    - {ship: r, reaches: [40, 46.5], within: 2.5}
  orders: 2
  hint: After the first move, the button offers to finish. Drag the knob instead, and it offers another move.
  learned: >-
    The first move is free. Each further one takes a discipline test: 4 or more on a die, for this crew. A
    ship that fails still moves, but ends disordered, and weaker.
  misses:
    - why: It takes two moves, each of nearly her full 8 cm.
  dice: 5
  hide: wheels
  solution: [{move: r, distance: 8}, {move: r, distance: 6.5}]
  mistake: [{move: r, distance: 8}, {hold: r}]
