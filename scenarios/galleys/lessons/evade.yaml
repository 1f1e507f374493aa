format: 1
game: galleys
kind: position
name: Slip away
notes: A big ship is about to ram your little biremis. Light ships may dodge, so press an Evade button.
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
    - {ship: r, loses: 0, say: Escape unharmed}
  orders: 1
  hint: Either way is clear. Choose one, then press the big button.
  learned: >-
    A moneris or a biremis in good order may evade a bigger ship, by a full move ahead or astern. No other
    ship can.
  misses:
    - why: She stood her ground, and took the ram in her side. Evading costs nothing.
  dice: [[2, 6, 3, 5, 1], 3]
  replies: {move: b, distance: 8}
  solution: {evade: ahead}
  mistake: {evade: stand}
