format: 1
game: galleys
kind: position
name: Keep out of the zone
notes: >-
  The marked strip ahead of a ship is its zone. A ram that crosses it counts as a ram on the front. Sink the
  enemy.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [28.5, 36], heading: 65}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 44], heading: 180}
lesson:
  rule: G6.9
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
  orders: 2
  hint: Wheel about 20° to the left first, so that no part of your ship will cross the zone.
  learned: A flank ram must keep out of the target's zone all the way. Aim well back along its side.
  misses:
    - saw: {event: ram, rule: G6.1}
      why: >-
        That counted as a ram on the front: your ship touched the zone, or the enemy's front, on the way in.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [4, [2, 6, 3, 5, 1, 4, 2]]
  solution: [{wheel: r, angle: -20}, {move: r, distance: 8}]
  mistake: {move: r, distance: 8}
