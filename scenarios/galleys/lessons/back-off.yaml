format: 1
game: galleys
kind: position
name: Back off
notes: >-
  After a ram, the two ships are locked together. This enemy is full of marines. Drag your ship backwards to
  get free.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 34]}
  - name: Blue
    ships:
      - {id: b, type: quinqueremis, at: [40, 42], heading: 180, marines: 4}
locked: [[r, b]]
lesson:
  rule: G4.7
  goal:
    - ship: r
      is: free
      say: Get free of the enemy
  orders: 1
  hint: Drag your ship down the screen, by {least_move} to {half_rate_triremis}.
  learned: >-
    Backing off frees a ship, but disorders it. It then rolls one die fewer, and is easier to damage. It may
    try to recover in each later turn.
  misses:
    - never: {event: backed}
      why: You did not back off. In Blue's turn, its marines will board you.
  arrow: true
  solution: {move: r, distance: -3}
  mistake: {hold: r}
