format: 1
game: amiraux
kind: position
name: Powder keg
notes: She has 1 structure left, and her face-down card can only be the Powder Keg. Finish her, unhurt.
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: b, type: caravel, at: [24, 25], heading: 50, structure: 1, power: keg}
phase: movement
due: {ships: r}
lesson:
  rule: A8.7
  goal:
    - {ship: b, is: sunk}
    - {ship: r, loses: 0}
  hint: The blast reaches 1 inch, and your guns reach 16.
  learned: >-
    A keg does 5 damage to every ship within an inch. Finish a ship with a face-down card from a distance.
  misses:
    - ship: b
      is: sunk
      why: You were within an inch when the keg went off. Even a ram pushes her no further than that.
    - why: She is still afloat. Stop short with a gun pointing at her, and fire.
  dice: [5, [5, 3]]
  hide: boarding
  replies: {pass: true}
  opening: {move: r, distance: 8}
  solution: [{move: r, distance: 4}, {fire: r, side: bow, target: b}]
  mistake: {move: r, distance: 8}
