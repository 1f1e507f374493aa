format: 1
game: galleys
kind: position
name: Marines cost extra
notes: >-
  A quinqueremis has room for four marines, but each costs 5 points, and your admiral was thrifty. Capture the
  enemy.
fleets:
  - name: Red
    ships:
      - {id: r1, type: quinqueremis, at: [31, 40], heading: 90}
      - {id: r2, type: triremis, at: [49, 40], heading: 270, marines: 2}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 40]}
lesson:
  rule: G9.2
  goal:
    - {ship: b, is: captured}
  orders: 2
  hint: Look for the ship that has marines aboard. Ram with her, then board.
  learned: >-
    The S in a ship's profile is only room for marines. She has those that you paid for, and without one she
    cannot start a boarding.
  misses:
    - ship: r1
      is: locked
      at_once: true
      why: No marines were bought for your quinqueremis, so she has nobody to send across.
    - why: It takes a ram and then a boarding, by a ship with marines.
  dice: [[2, 4, 3, 1], [6, 5, 2, 5, 3], [4, 1], 4]
  hide: wheels
  solution: [{move: r2, distance: 8}, {fight: [r2, b]}]
  mistake: {move: r1, distance: 8}
