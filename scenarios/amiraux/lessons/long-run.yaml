format: 1
game: amiraux
kind: position
name: A run-up
notes: Both enemies are down to 2 structure. Sink one with your ram.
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
    - {ship: [near, far], loses: 2, say: Sink a ship by ramming}
  orders: 1
  hint: What counts is how far you have sailed when you strike, not how far you meant to go.
  learned: A ram does 2 only after more than half your speed. The nearer target is not always the better one.
  misses:
    - ship: near
      loses: 1
      why: You struck after less than 5 inches, half your speed, and such a ram does only 1.
    - why: You touched neither ship.
  hide: boarding
  opening: {move: you, distance: 10}
  solution: {move: you, distance: 10, turn: {start: 24}}
  mistake: {move: you, distance: 10}
