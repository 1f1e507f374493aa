format: 1
game: galleys
kind: position
name: Who may dodge?
notes: >-
  You have a triremis on the left and a biremis on the right. Move both, and then Blue will row straight at
  them.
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
    - {ship: [r1, r2], loses: 0, say: Neither of your ships is harmed}
  hint: The triremis must row clear now. The biremis can creep 1 cm, and evade astern when the ram comes.
  learned: Only a moneris or a biremis evades. Anything bigger has to get out of the way in her own turn.
  misses:
    - ship: r1
      loses_at_least: 1
      at_once: true
      why: A triremis is too big to evade, so she was never asked.
    - {happens: G4.5, at_once: true, why: "The island sinks whatever touches it, evading or not."}
    - why: The biremis could have evaded astern, into open water.
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  replies: [{move: b1, distance: 8}, {move: b2, distance: 8}, {end: turn}]
  opening: {move: r1, distance: 1}
  solution: [{move: r1, distance: 8}, {move: r2, distance: 1}, {hold: r2}, {evade: astern}]
  mistake: [{move: r1, distance: 1}, {move: r2, distance: 1}, {hold: r2}]
