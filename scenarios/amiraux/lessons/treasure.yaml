format: 1
game: amiraux
kind: position
name: Spare the prize
notes: The caravel has almost sunk, and it has treasure aboard. Make the treasure yours.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [25.3, 22], heading: 180, structure: 3, treasure: 1}
phase: movement
due: {ships: you}
lesson:
  rule: A9.2
  goal:
    - ship: you
      treasure: 1
      say: Take the treasure
  hint: Board it. Then think twice before you fire.
  learned: A boarding wins treasure. Guns send it to the bottom, so sometimes it pays to hold your fire.
  misses:
    - saw: {event: sunk, ship: foe, how: fire}
      why: Your guns sank it, and the treasure went down with it.
    - saw: {event: ram, ship: you}
      why: >-
        You rammed, and a ram never starts a boarding. To board, sail straight up beside a ship, with its
        Board button.
    - never: {event: [grappled, ram]}
      why: >-
        You did not board. Sailing close is not enough: press a Board button first.
  dice: [4, [4, 5]]
  hide: timing
  solution: [{move: you, distance: 6, board: foe}, {pass: true}]
  mistake: [{move: you, distance: 6, board: foe}, {fire: you, side: starboard, target: foe}]
