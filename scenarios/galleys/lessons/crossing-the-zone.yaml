format: 1
game: galleys
kind: position
name: Keep out of her zone
notes: You are coming in from her side, but will you keep out of her shaded zone of control? Sink her.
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
    - {ship: b, is: sunk}
  orders: 2
  hint: Wheel about 20° to port first, so that no part of your ship will cross the zone.
  learned: A ram that crosses the zone is frontal, wherever it came from. Aim well back along her side.
  misses:
    - ship: r
      is: locked
      why: Part of your ship crossed her zone on the way in, so it was an ordinary ram.
    - why: You never reached her. A smaller wheel keeps the run within 8 cm.
  dice: [4, [2, 6, 3, 5, 1, 4, 2]]
  solution: [{wheel: r, angle: -20}, {move: r, distance: 8}]
  mistake: {move: r, distance: 8}
