format: 1
game: galleys
kind: position
name: What a flank doubles
notes: Both your ships have her flank, and it will take seven dice to score a hit. Sink her with one ram.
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
    - {ship: b, is: sunk}
  orders: 1
  hint: Twice 4 would be eight dice, but is it the VBU that doubles?
  learned: >-
    A periplous doubles only the impetus. A damaged ship has none to double, so send in your fresh ships.
  misses:
    - ship: r1
      is: locked
      why: Your quinqueremis rolled just her 4 VBU. A flank doubles impetus alone, and being damaged she has none.
    - why: Nobody rammed. Row all the way in.
  dice: [[2, 4, 3, 5, 1, 2, 6], 3]
  hide: wheels
  solution: {move: r2, distance: 8}
  mistake: {move: r1, distance: 4}
