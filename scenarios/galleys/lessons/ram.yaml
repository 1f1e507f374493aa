format: 1
game: galleys
kind: position
name: Ram
notes: >-
  The number by a ship is its strength, called VBU. At 0 the ship is lost. Drag your galley into the blue one
  to ram it.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 44], heading: 180}
lesson:
  rule: G6.1
  goal:
    - ship: b
      loses_at_least: 1
      say: Damage the blue galley
  orders: 1
  hint: Drag your ship as far as it will go.
  learned: >-
    Roll one die for each VBU, and more for your impetus: the force of your run. Each 6, or pair of 5s, is a
    hit. The target then tests on one die. A high roll costs it VBU.
  misses:
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  arrow: true
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
