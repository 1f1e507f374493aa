format: 1
game: galleys
kind: position
name: Find the flank
notes: >-
  A ram that keeps out of the shaded zone ahead of her is far deadlier. Tap the ship that can make one, and
  sink her.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [40, 28]}
      - {id: r2, type: triremis, at: [28, 43], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 42], heading: 180}
lesson:
  rule: G6.8
  goal:
    - {ship: b, is: sunk}
  orders: 1
  hint: Tap the red galley on the left. A gold dot marks each ship that still has orders to take.
  learned: >-
    A ram in the side or stern is a periplous. Your impetus is doubled, she is disordered at once, and any
    failed test sinks her.
  misses:
    - ship: b
      loses: 1
      why: >-
        Bow to bow, a failed test only costs her some VBU. From the side, the same dice would have sunk her.
    - why: Nobody reached her. Row the left-hand ship all the way in.
  dice: [[2, 6, 3, 5, 1, 4, 2], 3]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 8}
