format: 1
game: galleys
kind: position
name: Broken oars
notes: Your ship has lost 1 VBU. The enemy's side looks close enough for one move. Sink it.
fleets:
  - name: Red
    ships:
      - {id: r, type: quinqueremis, at: [40, 30], vbu: 4}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [40, 42], heading: 90}
lesson:
  rule: G1.5
  goal:
    - ship: b
      is: sunk
      say: Sink the blue galley
  orders: 2
  hint: A damaged ship rows only {half_rate_quinqueremis} in a move. But it can still make a second move.
  learned: Any loss of VBU halves a ship's speed, and takes away its impetus, for the rest of the game.
  misses:
    - never: {event: [ram, further_move]}
      why: You made only one move. At half speed, it takes two to get there.
    - never: {event: ram}
      why: You did not ram anything. The front of your ship must touch the enemy.
  dice: [5, [2, 6, 3, 4]]
  hide: wheels
  opening: {move: r, distance: 8}
  solution: [{move: r, distance: 4}, {move: r, distance: 4}]
  mistake: {move: r, distance: 8}
