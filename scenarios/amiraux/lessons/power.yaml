format: 1
game: amiraux
kind: position
name: Play a power
notes: >-
  In a boarding, each crew rolls two dice and adds its structure. You have 8 against 12. But your ship holds a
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
    - saw: {event: boarding_won, ship: you}
      say: Win the boarding roll
  hint: Read the card, and play it before the dice are rolled.
  learned: >-
    The loser takes the difference as damage, and the winner takes half of it. The admiral has {powers} powers
    to give to the fleet's ships. {used_power}
  misses:
    - saw: {event: boarding_won, ship: foe}
      never: {event: revealed}
      why: You kept your card, and lost the boarding roll. The potion would have counted your 8 twice.
  dice: [[3, 4]]
  solution: {play: you}
  mistake: {pass: true}
