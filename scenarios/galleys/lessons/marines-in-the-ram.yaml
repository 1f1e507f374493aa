format: 1
game: galleys
kind: position
name: Marines do not row
notes: >-
  One of your ships is full of marines, and the other has none. This time only a ram with six dice will hit.
  Choose.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [35, 30], marines: 2}
      - {id: r2, type: quadriremis, at: [46, 30]}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [35, 44], heading: 180}
      - {id: b2, type: triremis, at: [46, 44], heading: 180}
lesson:
  rule: G6.3
  goal:
    - ship: [b1, b2]
      loses_at_least: 1
      say: Damage an enemy with one ram
  orders: 1
  hint: Tap each of your ships, and read how many dice it would roll.
  learned: A ram rolls dice for VBU and impetus. Marines count only in a boarding.
  misses:
    - saw: {event: hits, ship: r1, dice: 5}
      why: >-
        That ram rolled 5 dice: {vbu_triremis} for VBU and {impetus_triremis} for impetus. The marines added
        nothing.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [[2, 4, 3, 5, 1, 6], 4]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 8}
