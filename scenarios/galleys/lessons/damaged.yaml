format: 1
game: galleys
kind: position
name: Broken oars
notes: Your quinqueremis has lost 1 VBU. The enemy's side is only 6 cm away. Sink her.
fleets:
  - name: Red
    ships:
      - {id: r, type: quinqueremis, at: [40, 30], vbu: 4}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 42], heading: 90}
lesson:
  rule: G1.5
  goal:
    - {ship: b, is: sunk}
  orders: 2
  hint: She can row only 4 cm a move now, but she can still be pushed for a second.
  learned: >-
    Any loss of VBU halves a ship's rate and takes away her impetus. One scratch changes a ship for good.
  misses:
    - why: At half her rate, it takes two moves to cover 6 cm.
  dice: [5, [2, 6, 3, 4]]
  hide: wheels
  opening: {move: r, distance: 8}
  solution: [{move: r, distance: 4}, {move: r, distance: 4}]
  mistake: {move: r, distance: 8}
