format: 1
game: amiraux
kind: position
name: Pick your fight
notes: >-
  You could board either ship. All guns will miss, and both crews will roll the same. Choose the fight that
  you can win.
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
    - saw: {event: boarding_won, ship: you}
      say: Win a boarding roll
    - ship: you
      loses_at_most: 4
      say: Take no more than 4 damage
  hint: Each crew adds its ship's structure to the dice. Compare the numbers by the ships.
  learned: >-
    Structure decides a boarding far more than dice do, and you cannot break off. Board only a ship that is
    weaker than yours.
  misses:
    - saw: {event: boarding_won, ship: big}
      why: >-
        You lost the boarding roll. The frigate's crew adds far more structure than yours, and now you cannot
        get away.
    - saw: {event: ram, ship: you}
      why: >-
        You rammed, and a ram never starts a boarding. To board, sail straight up beside a ship, with its
        Board button.
    - never: {event: [grappled, ram]}
      why: >-
        You did not board. Sailing close is not enough: press a Board button first.
  dice: [1, [1, 2]]
  hide: timing
  replies: {pass: true}
  opening: {move: you, distance: 7, board: big}
  solution: [{move: you, distance: 6, board: small}, {pass: true}]
  mistake: [{move: you, distance: 7, board: big}, {pass: true}]
