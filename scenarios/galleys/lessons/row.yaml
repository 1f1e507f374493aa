format: 1
game: galleys
kind: position
name: Row
notes: You command the red galley. Drag it along the arrow, and let go when its front is in the green ring.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.1
  goal:
    - ship: r
      reaches: [40, 42]
      within: 2.5
      say: Bring its front into the ring
  orders: 1
  hint: Drag it as far as it will go, which is {rate_triremis}.
  learned: >-
    A move goes straight ahead. This type of galley, a triremis, rows up to {rate_triremis}. {must_move}
  arrow: true
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
