format: 1
game: galleys
kind: position
name: Wheel, then ram
notes: >-
  Only a straight move can ram. Wheel until you point at the enemy's side. Then row into it with a second
  move.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [32, 32]}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [42, 40], heading: 150}
lesson:
  rule: G4.2
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
  orders: 2
  hint: Wheel about 55° to the right. Then drag your ship onto the enemy.
  learned: >-
    Many attacks take two moves, and so depend on a discipline test. Line up one turn early, and you need no
    test.
  misses:
    - saw: {event: ram, rule: G6.1}
      why: That counted as a ram on the front. Aim further back along its side.
    - never: {event: [ram, wheeled]}
      why: You did not wheel, so you never pointed at the enemy.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  arrow: true
  dice: [5, [2, 6, 3, 5, 1, 4, 2], 4]
  solution: [{wheel: r, angle: 55}, {move: r, distance: 8}]
  mistake: [{move: r, distance: 8}, {hold: r}]
