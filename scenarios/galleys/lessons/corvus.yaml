format: 1
game: galleys
kind: position
name: The corvus falls once
notes: >-
  Rome's boarding bridge doubles her dice. One ship is fighting, and one has only rammed. A capture will take
  ten dice.
fleets:
  - name: Rome
    list: rome-first-punic
    ships:
      - {id: r1, type: quinqueremis, at: [35, 34], marines: 2}
      - {id: r2, type: quadriremis, at: [46, 34], marines: 1}
  - name: Carthage
    list: carthage
    ships:
      - {id: c1, type: triremis, at: [35, 42], heading: 180}
      - {id: c2, type: triremis, at: [46, 42], heading: 180}
locked: [[r1, c1], [r2, c2]]
boardings: [[r1, c1]]
lesson:
  rule: G7.6
  goal:
    - {ship: [c1, c2], loses: 3, say: Capture a ship in one round}
  orders: 1
  hint: The corvus does not double every round. Tap each of your ships, and compare her dice.
  learned: >-
    The corvus doubles only the first round of each boarding. After that, Romans fight like anyone else.
  misses:
    - why: Only a new boarding gets the corvus. The left ship has had hers, and is down to seven dice.
  dice: [[2, 4, 3, 1, 5, 2, 4, 1, 6, 6], [4, 1, 3], 5]
  solution: {fight: [r2, c2]}
  mistake: {fight: [r1, c1]}
