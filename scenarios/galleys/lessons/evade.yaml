format: 1
game: galleys
kind: position
name: Slip away
notes: >-
  A big ship is about to ram your little biremis. The smallest ships may dodge. Press the big button to evade.
fleets:
  - name: Red
    ships:
      - {id: r, type: biremis, at: [42, 40]}
  - name: Blue
    ships:
      - {id: b, type: quinqueremis, at: [30, 40], heading: 90}
progress: {phase: orders, first: 2, side: 2}
lesson:
  rule: G4.9
  goal:
    - ship: r
      loses: 0
      say: Take no damage
  orders: 1
  hint: Both ways are clear. Choose either one.
  learned: >-
    The two smallest types, the moneris and the biremis, may evade a bigger ship. They make a full move
    forwards or backwards. They cannot if they are disordered.
  misses:
    - saw: {event: stood}
      why: You stood still, and were rammed. Evading costs nothing.
  opening: {evade: ahead}
  dice: [[2, 6, 3, 5, 1], 3]
  replies: {move: b, distance: 8}
  solution: {evade: ahead}
  mistake: {evade: stand}
