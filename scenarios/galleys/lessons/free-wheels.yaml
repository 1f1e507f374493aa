format: 1
game: galleys
kind: position
name: A wheel is a move
notes: Your crews are tired, and will fail any discipline test. Which ship can sink the enemy without one?
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [32, 34], grade: C}
      - {id: r2, type: triremis, at: [54, 41], heading: 270, grade: C}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [42, 41]}
lesson:
  rule: G4.2
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
    - ship: [r1, r2]
      is: steady
      say: Keep both your ships in good order
  at_once: true
  orders: 2
  hint: The nearer ship needs two moves. The other needs only one.
  learned: >-
    Even a small wheel uses up the free move. A ship that already points the right way is closer than it
    looks.
  misses:
    - saw: [{event: wheeled, ship: r1}, {event: further_move, ship: r1}]
      why: A wheel counts as a move, so your ship made two. The second needed a test, and the crew failed it.
    - saw: {event: further_move, passed: false}
      why: A second move needs a test, and the crew failed it.
    - never: {event: ram}
      why: You did not ram anything. One of your ships can, in a single move.
  assumes: wheel_and_advance
  dice: [4, [2, 6, 3, 5, 1, 4, 2]]
  opening: {wheel: r1, angle: 60}
  solution: {move: r2, distance: 8}
  mistake: [{wheel: r1, angle: 60}, {move: r1, distance: 8}]
