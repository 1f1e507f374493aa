format: 1
game: amiraux
kind: position
name: A whole turn
notes: Give your power to a ship. Move each ship when the gold ring calls her, smallest first. Then fire.
fleets:
  - name: Red
    hand: [salvo]
    ships:
      - {id: rc, type: caravel, at: [17, 14]}
      - {id: rf, type: frigate, at: [22, 17]}
      - {id: rg, type: galleon, at: [28, 13]}
  - name: Blue
    hand: []
    ships:
      - {id: bc, type: caravel, at: [12, 25], heading: 100}
      - {id: bg, type: galleon, at: [30, 27], heading: 210}
      - {id: bf, type: frigate, at: [23, 34], heading: 130}
phase: discussion
lesson:
  rule: A3.1
  goal:
    - {ship: [bc, bg, bf], loses_at_least: 5, say: Do 5 damage to Blue's fleet this turn}
  hint: Give the salvo to the frigate, your biggest ship. Then sail every ship straight ahead at full speed.
  learned: >-
    That is the whole game. After 8 turns, the most structure left plus trophies for sinkings wins, unless one
    fleet is alone on the sea before then.
  misses:
    - why: >-
        Every ram and every arc counts. Blue will sail the same way again, so meet her ships where they end.
  dice: [4, [5, 2, 4]]
  lots: [2, 2, 2, 1]
  hide: boarding
  replies:
    - {move: bc, distance: 5}
    - {move: bg, distance: 4}
    - {move: bf, distance: 3}
    - {fire_all: Blue}
  solution:
    - {give: rf, power: salvo}
    - {move: rc, distance: 10}
    - {move: rg, distance: 8}
    - {move: rf, distance: 6}
    - {play: rf}
    - {fire_all: Red}
  mistake:
    - {pass: true}
    - {move: rc, distance: 5}
    - {move: rg, distance: 4}
    - {move: rf, distance: 3}
    - {pass: true}
