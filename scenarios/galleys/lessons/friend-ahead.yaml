format: 1
game: galleys
kind: position
name: After you
notes: Bring the rear ship into the ring, and do your own fleet no harm.
fleets:
  - name: Red
    ships:
      - {id: r1, type: triremis, at: [40, 26]}
      - {id: r2, type: triremis, at: [41, 35], heading: 90}
lesson:
  rule: G6.4
  goal:
    - ship: r1
      reaches: [40, 38.5]
      within: 2.5
      say: Bring the rear ship's front into the ring
    - ship: r2
      loses: 0
      say: Leave the other ship unharmed
  at_once: true
  hint: You choose which ship moves first. Tap the one that is in the way.
  learned: A ram is a ram, even on a friend. Move your front ships first.
  misses:
    - saw: {event: ram, rule: G6.4}
      at_once: true
      why: You rammed your own ship. A friend is hit just as hard as an enemy.
  dice: [[2, 6, 3, 5, 1], 4]
  hide: wheels
  solution: [{move: r2, distance: 8}, {move: r1, distance: 8}]
  mistake: {move: r1, distance: 8}
