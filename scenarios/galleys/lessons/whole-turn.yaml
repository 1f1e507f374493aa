format: 1
game: galleys
kind: position
name: A whole turn
notes: You have won the roll to go first. Give orders to each of your ships. Then Blue will move.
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
    - ship: b1
      is: sunk
      say: Sink the blue galley on the right
    - ship: [r1, r2]
      is: afloat
      say: Keep both your ships afloat
  hint: Wheel your right-hand ship about 55° to the right, and ram. Then row the other one, and finish.
  learned: >-
    Every turn goes like that. Each ship is worth some points, called VD. A fleet that has lost half of its VD
    breaks, and loses the game.
  misses:
    - saw: {event: sunk, ship: [r1, r2]}
      why: One of your ships was sunk. End with your front towards the enemy, or out of its reach.
    - never: {event: ram, target: b1}
      why: You did not ram that galley. Its side is open to your right-hand ship, after a wheel.
    - saw: {event: ram, rule: G6.1, target: b1}
      why: That counted as a ram on the front. Aim further back along its side.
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
