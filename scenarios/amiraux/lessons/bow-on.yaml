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
      - {id: you, type: frigate, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [29.3, 25], heading: 170}
phase: movement
due: {ships: you}
lesson:
  rule: A1.4
  goal:
    - {ship: foe, loses_at_least: 3, say: Do 3 damage to the galleon}
  orders: 2
  hint: Sail as far as you can, and turn away from her at the End, until your right-hand arc covers her.
  learned: A frigate rolls three dice from each side and only two from the bow or stern. To attack, turn away.
  misses:
    - {ship: foe, loses: 2, why: "Your bow has only two dice. A broadside has three."}
    - {ship: foe, loses: 1, why: "At over 8 inches only the 5 hit. Get closer."}
    - why: No gun of yours fired. Your starboard side has to face the galleon squarely.
  dice: [2, [3, 5, 4]]
  hide: boarding
  opening: {move: you, distance: 3, turn: {start: 30}}
  solution: [{move: you, distance: 6, turn: {end: -25}}, {fire: you, side: starboard, target: foe}]
  mistake: [{move: you, distance: 3, turn: {start: 30}}, {fire: you, side: bow, target: foe}]
