format: 1
game: amiraux
kind: position
name: Narrower than you think
notes: From where the ghost stands, the enemy is more or less off your side. Is that good enough? Hit her.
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
    - {ship: foe, loses_at_least: 1, say: Hit the enemy caravel}
  orders: 2
  hint: Come exactly level with her, so that a line straight out from your mast would cross her hull.
  learned: An arc is only 15° wide, a sliver. Most of the sea round a ship is safe from her guns.
  misses:
    - why: >-
        More or less is not enough. At this range an arc is under 2 inches wide, and some of her hull must lie
        in it.
  dice: [5, [5, 3]]
  hide: [boarding, arcs]
  opening: {move: you, distance: 5.5}
  solution: [{move: you, distance: 8.5}, {fire: you, side: port, target: foe}]
  mistake: {move: you, distance: 5.5}
