format: 1
game: amiraux
kind: position
name: Fight, with a trick
notes: >-
  Boarders roll two dice and add their structure, so your 8 against 12 looks grim. But your ship carries a
  secret power.
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [24, 24], structure: 8, power: potion}
  - name: Blue
    ships:
      - {id: b, type: galleon, at: [25.25, 24], structure: 12}
locked: [[r, b]]
phase: boarding
lesson:
  rule: A7.5
  goal:
    - {ship: b, loses_at_least: 4, say: Win the boarding roll}
  hint: Read the card, and play it before the dice are rolled.
  learned: >-
    The loser takes the difference as damage, and the winner half of it. An admiral has ten powers, each used
    once, and deals them face down as a turn begins.
  misses:
    - why: The dice fell even, so the bigger crew won. The potion would have counted your 8 twice.
  dice: [[3, 4]]
  solution: {play: r}
  mistake: {pass: true}
