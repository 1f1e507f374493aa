format: 1
game: galleys
kind: position
name: Marines do not row
notes: >-
  One ship is packed with marines, and the other has none. Only a ram of six dice will score a hit. Choose.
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
    - {ship: [b1, b2], loses_at_least: 1, say: Damage an enemy with one ram}
  orders: 1
  hint: Tap each of your ships, and read how her dice add up.
  learned: A ram rolls VBU plus impetus. Marines count only in a boarding.
  misses:
    - {ship: r1, is: locked, why: "Yours rolled 3 for VBU and 2 for impetus. Her marines added nothing."}
    - why: Nobody rammed. Row all the way in.
  dice: [[2, 4, 3, 5, 1, 6], 4]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 8}
