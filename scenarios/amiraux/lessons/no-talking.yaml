format: 1
game: amiraux
kind: position
name: No talking!
notes: >-
  A friend sails the bigger ship. You agreed that it will go straight on. Now you may not confer. Keep out of
  its way.

fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [19, 23], heading: 90}
      - {id: mate, type: galleon, at: [24, 16]}
phase: movement
due: {ships: [you, mate]}

lesson:
  rule: A3.3
  goal:
    - ship: [you, mate]
      loses: 0
      say: Neither red ship is damaged
  hint: The shortest move stops right in front of your friend. Sail as far as you can.
  learned: >-
    The three players of a fleet plan together as each turn begins. While ships move they may not confer, by
    word or by sign. So agree first, then keep to it.
  misses:
    - saw: {event: collision, ship: mate}
      why: Your friend kept to the plan and ran into you. You were in the way, and could give no warning.
    - saw: {event: collision, ship: you}
      why: You ran into your friend's ship.
  orders: 1
  hide: timing
  arrow: true
  crew: mate
  replies: {move: mate, distance: 8}
  solution: {move: you, distance: 10}
  mistake: {move: you, distance: 5}
