format: 1
game: galleys
kind: position
name: The corvus falls once
notes: >-
  Rome's boarding bridge, the corvus, doubles a ship's dice. Your left ship is already fighting. A capture
  will take ten dice.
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
    - saw: {event: captured, ship: [c1, c2]}
      say: Capture a ship in one round
  orders: 1
  hint: The corvus does not double every round. Tap each of your ships, and compare their dice.
  learned: >-
    The corvus doubles only the first round of each boarding. After that, Romans fight like anyone else.
  misses:
    - saw: {event: hits, ship: r1, dice: 7}
      why: Your left ship rolled 7 dice. Only a new boarding gets the corvus, and that one had already begun.
    - never: {event: hits}
      why: You did not fight. Tap a ship, and have it board.
  dice: [[2, 4, 3, 1, 5, 2, 4, 5, 6, 6], [4, 1, 3], 5]
  solution: {fight: [r2, c2]}
  mistake: {fight: [r1, c1]}
