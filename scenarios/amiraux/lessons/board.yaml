format: 1
game: amiraux
kind: position
name: Come alongside
notes: >-
  A ship that can sail straight up beside an enemy may board it. Press the Board button, then the big button.
fleets:
  - name: Red
    ships:
      - {id: you, type: galleon, at: [24, 16]}
  - name: Blue
    ships:
      - {id: foe, type: caravel, at: [25.4, 23], heading: 180}
phase: movement
due: {ships: you}
lesson:
  rule: A7.1
  goal:
    - saw: {event: grappled, ship: you}
      say: Board the caravel
  orders: 1
  hint: The Board button is under the big one. It appears whenever you can board.
  learned: >-
    Both ships take {boarding_damage} damage, and neither can move until one sinks. Their crews fight at the
    end of each turn.
  misses:
    - saw: {event: ram, ship: you}
      why: >-
        You rammed, and a ram never starts a boarding. To board, sail straight up beside a ship, with its
        Board button.
    - never: {event: [grappled, ram]}
      why: >-
        You did not board. Sailing close is not enough: press a Board button first.
  first: First press Board, below
  hide: timing
  solution: {move: you, distance: 7, board: foe}
  mistake: {move: you, distance: 4}
