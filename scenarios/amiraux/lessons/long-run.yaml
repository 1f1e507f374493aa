format: 1
game: amiraux
kind: position
name: A run-up
notes: Both enemies have only 2 structure left. Sink one by ramming it.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
  - name: Blue
    ships:
      - {id: near, type: caravel, at: [23, 21], heading: 270, structure: 2}
      - {id: far, type: galleon, at: [28, 25], heading: 120, structure: 2}
phase: movement
due: {ships: you}
lesson:
  rule: A5.2
  goal:
    - saw: {event: sunk, ship: [near, far], how: ram}
      say: Sink a ship by ramming
  orders: 1
  hint: What counts is how far you have sailed when you strike.
  learned: >-
    A ram does {heavy_ram} damage only after a long run. The nearer target is not always the better one.
  misses:
    - saw: {event: ram, points: 1}
      why: >-
        You rammed after too short a run, which does only {light_ram} damage. Sail more than {least_caravel}
        before you strike.
    - never: {event: ram}
      why: You did not ram anything. Drag your ship right onto the enemy.
  hide: boarding
  opening: {move: you, distance: 10}
  solution: {move: you, distance: 10, turn: {start: 24}}
  mistake: {move: you, distance: 10}
