format: 1
game: galleys
kind: position
name: A wheel is a move
notes: Your crews are tired, and will fail any discipline test. Which ship can sink her without one?
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [32, 34]}
      - {id: r2, type: triremis, at: [54, 41], heading: 270}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [42, 41]}
lesson:
  rule: G4.2
  goal:
    - {ship: b, is: sunk}
    - {ship: [r1, r2], is: steady, say: Keep both ships in good order}
  at_once: true
  orders: 2
  hint: The nearer ship needs two moves. The other needs only one.
  learned: >-
    Even a small wheel uses up the free move. A ship that already points the right way is closer than she
    looks.
  misses:
    - happens: G3.4
      why: >-
        The wheel was her free move, so the run was a second one. It took a test, and failing that disordered
        her.
    - why: Nobody rammed her. One of your ships can, without wheeling.
  dice: [3, [2, 6, 3, 5, 1, 4, 2]]
  opening: {wheel: r1, angle: 60}
  solution: {move: r2, distance: 8}
  mistake: [{wheel: r1, angle: 60}, {move: r1, distance: 8}]
