format: 1
game: amiraux
kind: position
name: Fight, with a trick
notes: >-
  Boarders roll two dice and add their structure, so your 8 against 12 looks grim. But you hold a card: a
  secret power.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 24], structure: 8, power: potion}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [25.25, 24], heading: 180, structure: 12}
locked: [[you, foe]]
phase: boarding
lesson:
  rule: A7.5
  goal:
    - {ship: foe, loses_at_least: 4, say: Win the boarding roll}
  hint: Read the card, and play it before the dice are rolled.
  learned: >-
    The loser takes the difference as damage, and the winner half of it. An admiral has ten powers, each used
    once, and deals them face down as a turn begins.
  misses:
    - why: Both rolled 7, so the bigger crew won. The potion would have counted your 8 twice.
  dice: [[3, 4]]
  solution: {play: you}
  mistake: {pass: true}
