format: 1
game: galleys
kind: position
name: Capture, do not sink
notes: >-
  Blue will break if it loses 3 VD. The ship that you hold is worth {vd_triremis}. Blue has already moved. Win
  in this turn.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [28, 42], heading: 90}
      - {id: r2, type: triremis, at: [40, 34], marines: 2}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [40, 42], heading: 180}
      - {id: b2, type: quadriremis, at: [52, 50], heading: 200}
locked: [[r2, b1]]
progress: {phase: orders, first: 2, side: 1}
lesson:
  rule: G8.2
  goal:
    - wins: true
      say: Win the game
  hint: >-
    A captured ship counts {capture_bonus} more than a sunk one. Board first, and then move your other ship.
  learned: A capture counts {capture_bonus} VD more than a sinking. That can be the point that breaks a fleet.
  misses:
    - saw: {event: sunk, ship: b1}
      at_once: true
      why: You sank it, which counts only {vd_triremis} VD. A capture would have counted 3.
    - never: {event: boarded}
      why: You did not board. Only a boarding can capture a ship.
  dice: [[6, 5, 2, 5, 6], [4, 1, 3], 4]
  hide: wheels
  solution: [{fight: [r2, b1]}, {move: r1, distance: 8}, {hold: r1}]
  mistake: {move: r1, distance: 8}
