format: 1
game: galleys
kind: position
name: Mind the stern
notes: Turn away from the island, to point along the arrow. You have two moves.
terrain:
  - {kind: island, outline: [[29, 23], [35.5, 22], [36.6, 26], [36.3, 30], [33, 31.5], [28.5, 29]]}
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.5
  goal:
    - {ship: r, heading: 90, give_or_take: 25, say: Point along the arrow}
  at_once: true
  orders: 2
  hint: When the bow turns right, the stern swings left. Row clear first.
  learned: >-
    A wheel swings the stern out by more than the ship's own width, and the least touch of land sinks her.
  misses:
    - {ship: r, is: sunk, why: "She turned away from the island, but her stern swung into it."}
    - why: She is safe, but still has to wheel most of a quarter turn to starboard.
  dice: 5
  opening: {wheel: r, angle: 90}
  solution: [{move: r, distance: 8}, {wheel: r, angle: 90}]
  mistake: {wheel: r, angle: 90}
