format: 1
game: amiraux
kind: position
name: The last word
notes: One hit will sink either ship, and you fire first. Sink the galleon, and stay afloat.
fleets:
  - name: Red
    ships:
      - {id: you, type: caravel, at: [23, 15], structure: 1}
  - name: Blue
    ships:
      - {id: foe, type: galleon, at: [29, 24.5], structure: 1}
phase: movement
due: {ships: you}
lesson:
  rule: A6.2
  goal:
    - ship: foe
      is: sunk
      say: Sink the galleon
    - ship: you
      is: afloat
      say: Stay afloat
  hint: Firing first will not stop its guns. Attack one of its corners, where no gun points.
  learned: >-
    All ships fire at the same moment, so a ship that is sunk by guns still fires back. Stay out of its arcs,
    or sink it with a ram.
  misses:
    - saw: [{event: fired, ship: you}, {event: sunk, ship: you, how: fire}]
      why: The galleon fired back. A ship stays on the table until everyone has fired, whatever you do to it.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
    - never: {event: [fired, held_fire], ship: you}
      why: You had no shot. Point your front or your side at the galleon.
  dice: [6, [5, 3]]
  hide: boarding
  opening: {move: you, distance: 9.5}
  solution: [{move: you, distance: 5.5, turn: {start: 30}}, {fire: you, side: bow, target: foe}]
  mistake: [{move: you, distance: 9.5}, {fire: you, side: starboard, target: foe}]
