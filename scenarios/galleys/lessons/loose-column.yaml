format: 1
game: galleys
kind: position
name: Close up the column
notes: >-
  Ships in column add their impetus together, and you need seven dice to score a hit. Which pair is a column?
fleets:
  - name: Red
    ships:
      - {id: r1, type: quadriremis, at: [34, 32]}
      - {id: r2, type: quadriremis, at: [34, 19.5]}
      - {id: r3, type: triremis, at: [46, 32]}
      - {id: r4, type: triremis, at: [46, 22]}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [34, 45], heading: 180}
      - {id: b2, type: triremis, at: [46, 45], heading: 180}
lesson:
  rule: G6.10
  goal:
    - {ship: [b1, b2], loses_at_least: 1, say: Damage an enemy with one ram}
  orders: 1
  hint: Tap the front ship on the right, and press Lead a column.
  learned: >-
    That is the diekplous. Each bow must be within 3 cm of the stern ahead, and the column is declared before
    it moves.
  misses:
    - ship: r1
      is: locked
      why: Her follower was 4.5 cm astern, and a column allows 3, so she rammed alone with six dice.
    - {ship: r3, is: locked, why: "The right ship, but she went alone. Press Lead a column first."}
    - why: No enemy was rammed. A column is led by its front ship.
  dice: [[2, 4, 3, 5, 1, 2, 6], 4]
  hide: wheels
  solution: {move: r3, distance: 8, column: [r4]}
  mistake: {move: r1, distance: 8}
