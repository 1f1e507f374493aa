format: 1
game: amiraux
kind: position
name: Powder keg
notes: She has 1 structure left, and her face-down card can only be the Powder Keg. Finish her, unhurt.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [24, 25], heading: 50, structure: 1, power: keg}
phase: movement
due: {ships: you}
lesson:
  rule: A8.7
  goal:
    - {ship: foe, is: sunk}
    - {ship: you, loses: 0}
  hint: The blast reaches 1 inch, and your guns reach 16.
  learned: >-
    A keg does 5 damage to every ship within an inch. Finish a ship with a face-down card from a distance.
  misses:
    - ship: foe
      is: sunk
      why: You were within an inch when the keg went off. Even a ram pushes her no further than that.
    - why: She is still afloat. Stop short with a gun pointing at her, and fire.
  dice: [5, [5, 3]]
  hide: boarding
  replies: {pass: true}
  opening: {move: you, distance: 8}
  solution: [{move: you, distance: 4}, {fire: you, side: bow, target: foe}]
  mistake: {move: you, distance: 8}
