format: 1
game: amiraux
kind: position
name: Pick your fight
notes: >-
  You could board either ship. The guns will all miss and the boarding dice will tie. Come out on top.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16], structure: 12}
  - name: Blue
    hand: []
    ships:
      - {id: big, type: frigate, at: [22.3, 23], heading: 180, treasure: 2}
      - {id: small, type: caravel, at: [25.45, 22], structure: 6}
phase: movement
due: {ships: you}
lesson:
  rule: A7.5
  goal:
    - {ship: [big, small], loses_at_least: 2, say: Fight a boarding}
    - {ship: you, loses_at_most: 4, say: Lose no more than 4 structure}
  hint: Each side adds its structure to the dice. Compare the numbers on the ships.
  learned: >-
    Structure decides a boarding far more than dice do, and there is no breaking off. Board only what is
    weaker than you.
  misses:
    - ship: big
      loses_at_least: 1
      why: Her 19 structure against your 11 was worth 8 on the roll, and now you cannot get away.
    - why: There was no fight. Declare one with a Board button.
  dice: [1, [1, 2]]
  hide: timing
  replies: {pass: true}
  opening: {move: you, distance: 7, board: big}
  solution: [{move: you, distance: 6, board: small}, {pass: true}]
  mistake: [{move: you, distance: 7, board: big}, {pass: true}]
