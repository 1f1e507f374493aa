format: 1
game: amiraux
kind: position
name: Side by side
notes: >-
  The move laid out would take you straight into the nearer ship. Would that start a boarding? Board one of
  them.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: near, type: caravel, at: [20.8, 22.5], heading: 250}
      - {id: far, type: galleon, at: [25.5, 24], heading: 170, structure: 8}
phase: movement
due: {ships: you}
lesson:
  rule: A7.2
  goal:
    - saw: {event: grappled, ship: you}
      say: Board either ship
  orders: 1
  hint: Which one could you sail straight up beside? It may point the other way.
  learned: >-
    To board, sail straight and end beside the enemy, within {boarding_angle}° of parallel. Line up for it one
    move ahead.
  misses:
    - saw: {event: ram, ship: you}
      why: >-
        You rammed, and a ram never starts a boarding. To board, sail straight up beside a ship, with its
        Board button.
    - never: {event: [grappled, ram]}
      why: >-
        You did not board. Sailing close is not enough: press a Board button first.
  hide: timing
  opening: {move: you, distance: 8, turn: {start: -26}}
  solution: {move: you, distance: 7.5, board: far}
  mistake: {move: you, distance: 8, turn: {start: -26}}
