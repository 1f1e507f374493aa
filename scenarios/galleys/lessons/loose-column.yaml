format: 1
game: galleys
kind: position
name: Close up the column
notes: >-
  Ships close behind each other may ram as a column, adding their impetus. You need seven dice to hit. Which
  pair can?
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
    - ship: [b1, b2]
      loses_at_least: 1
      say: Damage an enemy with one ram
  orders: 1
  hint: Tap the front ship on the right, and press Lead a column. Then drag it.
  learned: >-
    A ram in column is called a diekplous. Each ship must be within {column_gap} of the one ahead, and you
    declare the column before it moves.
  misses:
    - saw: {event: ram, rule: G6.4}
      why: You rammed your own ship. A friend is hit just as hard as an enemy.
    - saw: {event: hits, ship: r1, dice: 6}
      why: >-
        That ram rolled 6 dice. The ship behind was too far back to add any: a column allows a gap of
        {column_gap}.
    - saw: {event: hits, ship: r3, dice: 5}
      why: That ram rolled 5 dice. It was the right ship, but it went alone. Press Lead a column first.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [[2, 4, 3, 5, 1, 2, 6], 4]
  hide: wheels
  solution: {move: r3, distance: 8, column: [r4]}
  mistake: {move: r1, distance: 8}
