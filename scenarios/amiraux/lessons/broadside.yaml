format: 1
game: amiraux
kind: position
name: Aim by sailing
notes: >-
  Guns fire straight out, along narrow strips called arcs. Sail until an arc covers the galleon. Then fire.
fleets:
  - name: Red
    hand: []
    ships:
      - {id: you, type: frigate, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [30, 22.5], heading: 220}
phase: movement
due: {ships: you}
lesson:
  rule: A6.3
  goal:
    - ship: foe
      loses_at_least: 1
      saw: {event: fired, ship: you, target: foe}
      say: Hit the galleon with your guns
  orders: 2
  hint: Sail straight on, as far as you can.
  learned: >-
    Each ship has four arcs: left, right, front and back. The sides have the most guns. Move with the shot in
    mind.
  misses:
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: You had no shot. Some part of the enemy must be inside an arc when the moving is over.
  arrow: true
  dice: [5, [5, 3, 6]]
  hide: [timing, boarding]
  solution: [{move: you, distance: 6}, {fire: you, side: starboard, target: foe}]
  mistake: {move: you, distance: 3}
