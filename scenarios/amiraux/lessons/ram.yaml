format: 1
game: amiraux
kind: position
name: Ram
notes: The number by a ship is its structure. At 0 it sinks. Drag your ship onto the blue galleon to ram it.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [26.5, 25], heading: 110}
phase: movement
due: {ships: you}
lesson:
  rule: A5.1
  goal:
    - saw: {event: ram, ship: you, points: 2}
      say: Ram the galleon for {heavy_ram} damage
  orders: 1
  hint: Drag right onto the galleon. Your ship stops as they touch.
  learned: >-
    A ram does {heavy_ram} damage after a run of more than half your speed, and {light_ram} after a short run.
    The rammer takes none.
  misses:
    - never: {event: ram}
      why: You did not ram anything. Drag your ship right onto the enemy.
  arrow: true
  hide: [timing, boarding]
  solution: {move: you, distance: 10, turn: {start: 15}}
  mistake: {move: you, distance: 5}
