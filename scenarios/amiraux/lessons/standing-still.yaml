format: 1
game: amiraux
kind: position
name: No standing still
notes: >-
  Your guns point right at the caravel, and you would like to stay where you are. But you must move. Hit it
  all the same.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [22, 20]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [28.5, 21], heading: 170}
phase: movement
due: {ships: you}
lesson:
  rule: A4.1
  goal:
    - ship: foe
      loses_at_least: 1
      saw: {event: fired, ship: you, target: foe}
      say: Hit the caravel with your guns
  orders: 2
  hint: >-
    Sail as little as you may, and turn hard to the right. Your right-hand guns will then point back at it.
  learned: A ship must always sail half its speed. To keep a target under your guns, sail round it.
  misses:
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: >-
        You had no shot: after your move, the caravel was in none of your arcs.
  dice: [5, [5, 3]]
  hide: boarding
  opening: {move: you, distance: 0}
  solution: [{move: you, distance: 4, turn: {start: 25}}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 0}
