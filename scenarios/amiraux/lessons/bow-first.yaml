format: 1
game: amiraux
kind: position
name: Side by side
notes: >-
  You cannot board across her side. She has moved, and you will move first next turn. Line up now, and board
  then.
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [24, 14]}
  - name: Blue
    hand: []
    ships:
      - {id: b, type: frigate, at: [26, 25.5], heading: 50}
phase: movement
due: {ships: r}
lesson:
  rule: A7.2
  goal:
    - {ship: r, is: locked, say: Board the frigate within two turns}
  at_once: true
  turns: 2
  hint: >-
    Sail about 5 inches and turn 30° to starboard at the end. Your bow then points at her, nearly along her
    keel.
  learned: >-
    A boarding run is straight, and ends with the keels within 30° of parallel. It takes a move to prepare.
  misses:
    - happens: A5.1
      at_once: true
      why: Bow first is a ram. To board, the keels must be within 30° of parallel before the run begins.
    - why: >-
        A boarding run has no turn in it. End your first move pointing at her, and nearly the way that she
        points.
  dice: [1, [1, 2]]
  replies: [{pass: true}, {move: b, distance: 3}]
  opening: {move: r, distance: 10, turn: {start: 10}}
  solution: [{move: r, distance: 5, turn: {end: 30}}, {pass: true}, {move: r, distance: 8, board: b}]
  mistake: {move: r, distance: 10, turn: {start: 10}}
