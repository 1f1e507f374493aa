format: 1
game: amiraux
kind: position
name: The last word
notes: One hit will sink either ship, and you will fire first. Sink her, and live.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [23, 15], structure: 1}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [29, 24.5], structure: 1}
phase: movement
due: {ships: you}
lesson:
  rule: A6.2
  goal:
    - {ship: foe, is: sunk}
    - {ship: you, is: afloat}
  hint: Firing first will not silence her. Attack from where none of her guns point, such as her quarter.
  learned: >-
    All fire is simultaneous, so a ship sunk by gunfire still shoots back. Stay out of her arcs, or sink her
    with a ram.
  misses:
    - ship: you
      is: sunk
      why: A ship stays on the table until everyone has fired, so she had her shot whatever you did to her.
    - why: You were safe, but so was she. Point your bow or your side at her.
  dice: [6, [5, 3]]
  hide: boarding
  opening: {move: you, distance: 9.5}
  solution: [{move: you, distance: 5.5, turn: {start: 30}}, {fire: you, side: bow, target: foe}]
  mistake: [{move: you, distance: 9.5}, {fire: you, side: starboard, target: foe}]
