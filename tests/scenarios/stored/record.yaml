format: 1
game: galleys
kind: game
table: {width: 100, height: 100}
house_rules: {must_move: false, turns: 4}
terrain:
  - {kind: shoal, outline: [[10, 26], [30, 26], [30, 32], [10, 32]]}
points: 200
free_setup: true
areas:
  - {name: Harbour, outline: [[10, 35], [30, 35], [30, 60], [10, 60]]}
ship_types:
  liburna: {like: biremis, m: 10}
fleets:
  - name: Red
    edge: south
    leader: 1
    ships:
      - {id: r, name: Concordia, type: liburna, at: [20, 20], heading: 0}
      - {id: r2, type: triremis, at: [40, 20], heading: 0, arrives: 2}
  - name: Blue
    edge: north
    leader: 1
    ships:
      - {id: b, type: triremis, at: [80, 20], heading: 0}
objectives:
  - {fleet: Red, escape: Harbour, of: [r], by_turn: 3, wins: true}
  - {fleet: Blue, hold: Harbour, points: 2}
steps:
  - {roll: "off", dice: [6, 3, 3, 3]}
  - {move: r, distance: 10}
  - {hold: r}
  - {end: turn}
  - {roll: "off", dice: [5, 1, 1, 6]}
  - {end: turn}
  - {move: r, distance: 10}
  - {end: turn}
