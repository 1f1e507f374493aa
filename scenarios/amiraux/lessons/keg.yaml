format: 1
game: amiraux
kind: position
name: Powder keg
notes: >-
  The caravel has 1 structure left. Its face-down card can only be the Powder Keg, which explodes if it sinks.
  Take care.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [24, 25], heading: 50, structure: 1, power: keg}
phase: movement
due: {ships: you}
lesson:
  rule: A8.7
  goal:
    - ship: foe
      is: sunk
      say: Sink the caravel
    - ship: you
      loses: 0
      say: Take no damage
  hint: The blast reaches {keg_reach}. Your guns reach {long_range}.
  learned: >-
    A keg does {keg_damage} damage to an enemy within {keg_reach}. If a weak ship has a face-down card, sink
    it from a distance.
  misses:
    - saw: {event: damage, rule: A8.7, ship: you}
      why: The keg exploded within {keg_reach} of you. Stop short, and use your guns.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - unmet: 1
      never: {event: [fired, held_fire], ship: you}
      why: You had no shot. Stop short, with an arc over the caravel.
  dice: [5, [5, 3]]
  hide: boarding
  replies: {pass: true}
  opening: {move: you, distance: 8}
  solution: [{move: you, distance: 4}, {fire: you, side: bow, target: foe}]
  mistake: {move: you, distance: 8}
