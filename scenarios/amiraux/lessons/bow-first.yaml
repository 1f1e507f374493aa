format: 1
game: amiraux
kind: position
name: Side by side
notes: The ghost is set to put your bow right up against the nearer ship. Will that start a boarding?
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
    - {ship: you, is: locked, say: Board either ship}
  orders: 1
  hint: Which of them could you sail straight up beside? It does not matter that she points the other way.
  learned: >-
    A boarding run is straight, and ends with the keels within 30° of parallel, either way round. Line up for
    it a move ahead.
  misses:
    - happens: A5.1
      why: Bow first is a ram. To board, sail straight up beside a ship that lies nearly parallel to yours.
    - why: A boarding has to be declared, with the Board button.
  hide: timing
  opening: {move: you, distance: 8, turn: {start: -26}}
  solution: {move: you, distance: 7.5, board: far}
  mistake: {move: you, distance: 8, turn: {start: -26}}
