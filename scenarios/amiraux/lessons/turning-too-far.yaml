format: 1
game: amiraux
kind: position
name: A wide berth
notes: The ring is 45° to your right, which is too much for one move. You have two moves to get there.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [20, 14]}
phase: movement
due: {ships: you}
lesson:
  rule: A4.2
  goal:
    - ship: you
      reaches: [28, 22]
      within: 2
      say: End the second move in the ring
  turns: 2
  hint: Turn fully to the right, and sail only a little. Do the same again.
  learned: A ship turns by at most {turn_angle}° at a time. Short moves make the tightest circle.
  misses:
    - never: {event: turned}
      why: You did not turn, and the ring is to the right.
    - saw: {event: turned, to: left}
      why: You turned left, and the ring is to the right.
  hide: timing
  opening: {move: you, distance: 10, turn: {start: 45}}
  solution: [{move: you, distance: 5.5, turn: {start: 30}}, {move: you, distance: 6, turn: {start: 28}}]
  mistake: {move: you, distance: 10, turn: {start: 45}}
