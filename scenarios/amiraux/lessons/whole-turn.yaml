format: 1
game: amiraux
kind: position
name: A whole turn
notes: Give your power to a ship. Then move each of your three ships when the gold ring marks it. Then fire.
fleets:
  - name: Red
    hand: [salvo]
    ships:
      - {id: rc, type: caravel, at: [17, 14]}
      - {id: rf, type: frigate, at: [22, 17]}
      - {id: rg, type: galleon, at: [28, 13]}
  - name: Blue
    hand: []
    ships:
      - {id: bc, type: caravel, at: [12, 25], heading: 100}
      - {id: bg, type: galleon, at: [30, 27], heading: 210}
      - {id: bf, type: frigate, at: [23, 34], heading: 130}
phase: discussion
lesson:
  rule: A3.1
  goal:
    - ship: [bc, bg, bf]
      loses_at_least: 5
      say: Do 5 damage to the blue fleet
  hint: >-
    Give the salvo to the frigate. Sail every ship straight ahead at full speed. Play the salvo, then fire at
    everything.
  learned: >-
    Every turn goes like that: powers, moving, firing, boarding. {moving_order} {scoring}
  misses:
    - saw: {event: held_fire, ship: [rc, rg, rf]}
      why: One of your ships had a shot, and held its fire. Every arc counts.
    - never: {event: [fired, held_fire], ship: [rc, rg, rf]}
      why: You had no shot. Blue will sail the same way again, so aim for where its ships stop.
    - never: {event: revealed, how: salvo}
      why: You did not play the salvo. It doubles the dice of the ship that holds it.
  dice: [4, [5, 2, 4]]
  lots: [2, 2, 2, 1]
  hide: boarding
  replies:
    - {move: bc, distance: 5}
    - {move: bg, distance: 4}
    - {move: bf, distance: 3}
    - {fire_all: Blue}
  solution:
    - {give: rf, power: salvo}
    - {move: rc, distance: 10}
    - {move: rg, distance: 8}
    - {move: rf, distance: 6}
    - {play: rf}
    - {fire_all: Red}
  mistake:
    - {pass: true}
    - {move: rc, distance: 5}
    - {move: rg, distance: 4}
    - {move: rf, distance: 3}
    - {pass: true}
