format: 1
game: galleys
kind: position
name: What a flank doubles
notes: Both your ships can ram the enemy's side. This time it takes seven dice to hit. Sink it with one ram.
fleets:
  - name: Red
    ships:
      - {id: r1, type: quinqueremis, at: [31, 40], heading: 90, vbu: 4}
      - {id: r2, type: triremis, at: [51, 40], heading: 270}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 40]}
lesson:
  rule: G6.8
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
  orders: 1
  hint: Twice 4 would be eight dice. But is it the VBU that doubles?
  learned: >-
    A ram in the side doubles only the impetus. A damaged ship has none to double, so send in your fresh
    ships.
  misses:
    - saw: {event: hits, ship: r1, dice: 4}
      why: That ram rolled 4 dice, for VBU. A flank doubles impetus alone, and a damaged ship has none.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [[2, 4, 3, 5, 1, 2, 6], 4]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 4}
