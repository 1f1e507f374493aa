format: 1
game: amiraux
kind: position
name: Show your side
notes: >-
  It is tempting to point straight at the enemy. But you need three hits, and so three dice at short range.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: you, type: frigate, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [29.3, 25], heading: 170}
phase: movement
due: {ships: you}
lesson:
  rule: A1.4
  goal:
    - saw: {event: fired, ship: you, points: 3}
      say: Do 3 damage with one shot
  orders: 2
  hint: Press End. Sail as far as you can, then turn left until your right-hand arc covers the galleon.
  learned: >-
    A frigate rolls {shots_frigate_port} dice from each side, and only {shots_frigate_bow} from the front or
    back. To attack, turn your side to the enemy.
  misses:
    - saw: {event: fired, ship: you, how: [bow, stern]}
      why: >-
        You fired from the front or back, with only {shots_frigate_bow} dice. A side has {shots_frigate_port}.
    - saw: {event: fired, ship: you, how: long}
      why: You fired at long range, where only the 5 hit. Come within {short_range}.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: You had no shot. Your side must face the galleon squarely.
  dice: [2, [3, 5, 4]]
  hide: boarding
  opening: {move: you, distance: 3, turn: {start: 30}}
  solution: [{move: you, distance: 6, turn: {end: -25}}, {fire: you, side: starboard, target: foe}]
  mistake: [{move: you, distance: 3, turn: {start: 30}}, {fire: you, side: bow, target: foe}]
