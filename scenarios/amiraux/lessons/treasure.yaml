format: 1
game: amiraux
kind: position
name: Spare the prize
notes: The caravel is nearly done for, and has treasure aboard. Make it yours.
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
    - {ship: you, treasure: 1, say: Take her treasure}
  hint: Board her. Then think twice before you fire.
  learned: >-
    Only a boarding wins treasure. Gunfire sends it to the bottom, so sometimes it pays to hold your fire.
  misses:
    - happens: A9.2
      why: Your guns sank her before the boarders could fight, and the treasure went down with her.
    - why: Treasure changes hands only when a boarding sinks the ship that carries it.
  dice: [4, [4, 5]]
  hide: timing
  solution: [{move: you, distance: 6, board: foe}, {pass: true}]
  mistake: [{move: you, distance: 6, board: foe}, {fire: you, side: starboard, target: foe}]
