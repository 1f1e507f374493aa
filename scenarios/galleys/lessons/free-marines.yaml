format: 1
game: galleys
kind: position
name: Marines cost extra
notes: >-
  Your big ship has room for {marines_quinqueremis} marines. But marines cost points, and none were bought for
  it. Capture the enemy.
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
    - ship: b
      is: captured
      say: Capture the blue galley
  orders: 2
  hint: Ram with the ship that has marines aboard. Then board.
  learned: >-
    A ship carries only the marines that you paid for, at {marine_points} points each. With none, it cannot
    start a boarding.
  misses:
    - saw: {event: ram, ship: r1}
      at_once: true
      why: You rammed with the ship that has no marines, so it has nobody to send across.
    - saw: {event: ram}
      never: {event: boarded}
      why: You rammed, but did not board. Only a boarding can capture a ship.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [[2, 4, 3, 1], [6, 5, 2, 5, 6], [4, 1], 4]
  hide: wheels
  solution: [{move: r2, distance: 8}, {fight: [r2, b]}]
  mistake: {move: r1, distance: 8}
