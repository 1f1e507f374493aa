format: 1
game: amiraux
kind: position
name: A clear view
notes: >-
  Your caravel has already moved. It lies between your galleon and the enemy. Find a shot for the galleon.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [20, 16]}
      - {id: friend, type: caravel, at: [23, 20.1], heading: 195}
  - name: Blue
    hand: []
    ships:
      - {id: foe, type: frigate, at: [28, 22.6], heading: 30}
phase: movement
due: {ships: you}
lesson:
  rule: A6.3
  goal:
    - ship: foe
      loses_at_least: 1
      saw: {event: fired, ship: you, target: foe}
      say: Hit the frigate with your guns
  orders: 2
  hint: Sail on until the middle of your galleon is past the caravel.
  learned: Any ship blocks a shot, even a friend, and so does land. Keep your ships out of each other's arcs.
  misses:
    - saw: {event: masked, ship: you}
      why: Your own caravel was in the way. Guns cannot fire through a friend, or over it.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: >-
        You had no shot: the frigate was in none of your galleon's arcs.
  dice: [5, [5, 3]]
  hide: [boarding, arcs]
  opening: {move: you, distance: 4.5}
  solution: [{move: you, distance: 7}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 4.5}
