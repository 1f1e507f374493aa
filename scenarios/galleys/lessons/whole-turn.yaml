format: 1
game: galleys
kind: position
name: A whole turn
notes: You have won the roll to go first. Give each of your ships her orders, and then Blue will move.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [34, 32]}
      - {id: r2, type: triremis, at: [22, 26], flagship: true}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [44, 40], heading: 150}
      - {id: b2, type: triremis, at: [24, 52], heading: 180, flagship: true}
      - {id: b3, type: triremis, at: [33, 54], heading: 180}
progress: {phase: initiative}
lesson:
  rule: G3.1
  goal:
    - {ship: b1, is: sunk, say: Sink the nearest blue galley}
    - {ship: [r1, r2], is: afloat, say: Keep both of yours afloat}
  hint: Wheel your right-hand ship about 55° to starboard, and ram. Then row the other one, and finish.
  learned: >-
    That is the whole game. Each ship is worth some victory points, or VD, and a fleet that has lost half of
    its total breaks as the turn ends.
  misses:
    - ship: b1
      is: afloat
      why: She showed her side to your right-hand ship, which needed a wheel and then a straight run.
    - why: One of yours was lost. Finish with your bow towards the enemy, or out of their reach.
  dice: [[5, 4], [2, 3], [2, 6, 3, 5, 1, 4, 2], 5]
  replies:
    - {move: b2, distance: 4}
    - {move: b3, distance: 4}
    - {move: b1, distance: 4}
    - {end: turn}
  solution:
    - {wheel: r1, angle: 55}
    - {move: r1, distance: 8}
    - {move: r2, distance: 8}
    - {hold: r2}
  mistake:
    - {move: r1, distance: 8}
    - {hold: r1}
    - {move: r2, distance: 8}
    - {hold: r2}
