format: 1
game: amiraux
kind: position
name: A wide berth
notes: The ring lies 45° off your bow. You have two moves to get there.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [20, 14]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.2
  goal:
    - {ship: you, reaches: [28, 22], within: 2}
  turns: 2
  hint: Turn 30° and sail only 5 or 6 inches. Turn again in the next move.
  learned: No move turns more than 30°. Short moves make the tightest circle.
  misses:
    - why: She needs a full turn in each move, and a short first move to leave room for the second.
  hide: timing
  opening: {move: you, distance: 10, turn: {start: 45}}
  solution: [{move: you, distance: 5.5, turn: {start: 30}}, {move: you, distance: 6, turn: {start: 28}}]
  mistake: {move: you, distance: 10, turn: {start: 45}}
