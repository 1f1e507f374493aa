format: 1
game: galleys
kind: position
name: Who may dodge?
notes: >-
  You have a triremis on the left and a smaller biremis on the right. Move both. Then Blue will row straight
  at them.
terrain:
  - {kind: island, outline: [[43, 48], [49, 47.8], [52, 50], [50, 54], [44, 54], [42, 51]]}
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [35, 40]}
      - {id: r2, type: biremis, at: [46, 40]}
  - name: Blue
    ships:
      - {id: b1, type: quinqueremis, at: [23, 39], heading: 90}
      - {id: b2, type: quinqueremis, at: [58, 42], heading: 270}
lesson:
  rule: G4.9
  goal:
    - ship: [r1, r2]
      loses: 0
      say: Keep both your ships from harm
  hint: >-
    Row the triremis clear now. Move the biremis only {least_move}, and evade backwards when the ram comes.
  learned: Only a moneris or a biremis can evade. A bigger ship must get out of the way during its own move.
  misses:
    - saw: {event: ram, target: r1}
      ship: r1
      loses_at_least: 1
      at_once: true
      why: Your triremis was rammed. It is too big to evade, so you were not asked.
    - saw: {event: aground, ship: [r1, r2]}
      at_once: true
      why: You touched the island, and that sinks a galley.
    - saw: {event: stood, ship: r2}
      why: You stood still, and were rammed. The biremis could have evaded.
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  replies: [{move: b1, distance: 8}, {move: b2, distance: 8}, {end: turn}]
  opening: {move: r1, distance: 1}
  solution: [{move: r1, distance: 8}, {move: r2, distance: 1}, {hold: r2}, {evade: astern}]
  mistake: [{move: r1, distance: 1}, {move: r2, distance: 1}, {hold: r2}]
