format: 1
game: galleys
kind: position
name: Wheel, then ram
notes: Only a straight move can ram. Wheel until you point at her side, then push the crew for a second move.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [32, 32]}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [42, 40], heading: 150}
lesson:
  rule: G4.2
  goal:
    - {ship: b, is: sunk}
  orders: 2
  hint: Wheel about 60° to starboard and give the order. Then pull the blue knob onto her.
  learned: >-
    Most attacks are a wheel and then a run, so they hang on a discipline test. Line up a turn early, and you
    need none.
  misses:
    - {happens: G6.1, why: "You struck her bow, which is her strongest part. Aim at the middle of her side."}
    - why: You never struck her. The first move has to point your bow at her, and the second to reach her.
  dice: [5, [2, 6, 3, 5, 1, 4, 2], 3]
  solution: [{wheel: r, angle: 55}, {move: r, distance: 8}]
  mistake: [{move: r, distance: 8}, {hold: r}]
