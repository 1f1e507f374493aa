format: 1
game: amiraux
kind: position
name: Show her your side
notes: >-
  It is tempting to point straight at the enemy. Every die will hit at short range, and you need three hits.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: r, type: frigate, at: [24, 16]}
  - name: Blue
    ships:
      - {id: b, type: galleon, at: [29.3, 25], heading: 170}
phase: movement
due: {ships: r}
lesson:
  rule: A1.4
  goal:
    - {ship: b, loses_at_least: 3}
  orders: 2
  hint: Turn away from her, to port, and go a long way.
  learned: A frigate rolls three dice from each side and only two from the bow or stern. To attack, turn away.
  misses:
    - {ship: b, loses: 2, why: "Her bow has only two dice. A broadside has three."}
    - {ship: b, loses: 1, why: "At over 8 inches only the 5 hit. Get closer."}
    - why: No gun of yours fired. Her starboard side has to face the galleon squarely.
  dice: [2, [3, 5, 4]]
  hide: boarding
  opening: {move: r, distance: 3, turn: {start: 30}}
  solution: [{move: r, distance: 6, turn: {end: -30}}, {fire: r, side: starboard, target: b}]
  mistake: [{move: r, distance: 3, turn: {start: 30}}, {fire: r, side: bow, target: b}]
