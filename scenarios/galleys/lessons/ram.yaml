format: 1
game: galleys
kind: position
name: Ram
notes: VBU is a ship's strength, and at 0 she is lost. Drag the knob onto the blue galley to ram her.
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
    - {ship: b, loses_at_least: 1, say: Damage the blue galley}
  orders: 1
  hint: Pull the blue knob all the way onto her.
  learned: >-
    You roll a die for each VBU, and more for your impetus, or momentum. Each 6 or pair of 5s is a hit. Hits
    make her test on one die, and a high roll costs her VBU.
  misses:
    - why: You stopped short. A ram needs your bow to touch her.
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
