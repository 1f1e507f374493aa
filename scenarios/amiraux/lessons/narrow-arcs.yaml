format: 1
game: amiraux
kind: position
name: Narrower than you think
notes: From the pale outline, the enemy is roughly off your left side. Is roughly good enough? Hit it.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [27, 14]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [20, 22.5], heading: 310}
phase: movement
due: {ships: you}
lesson:
  rule: A6.4
  goal:
    - ship: foe
      loses_at_least: 1
      saw: {event: fired, ship: you, target: foe}
      say: Hit the enemy with your guns
  orders: 2
  hint: Come exactly level with it, so that a line straight out from your middle would cross its hull.
  learned: An arc is only {arc}° wide. Most of the sea round a ship is safe from its guns.
  misses:
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: You had no shot. An arc is only {arc}° wide, and some part of the enemy must be inside it.
  dice: [5, [5, 3]]
  hide: [boarding, arcs]
  opening: {move: you, distance: 5.5}
  solution: [{move: you, distance: 8.5}, {fire: you, side: port, target: foe}]
  mistake: {move: you, distance: 5.5}
