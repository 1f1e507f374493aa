format: 1
game: amiraux
kind: position
name: Spend your powers
notes: It is the last turn, and you are behind. You have been saving three powers for later. Win the game.
fleets:
  - name: Red
    hand: [repair, salvo, potion]
    ships:
      - {id: you, type: frigate, at: [24, 24], structure: 10}
  - name: Blue
    hand: []
    ships:
      - {id: foe, type: frigate, at: [25.5, 24], heading: 180, structure: 12}
locked: [[you, foe]]
turn: 8
phase: discussion
lesson:
  rule: A8.1
  goal:
    - wins: true
      say: Win the game
  hint: Tap a card, and give it to the frigate. Then play it when its moment comes.
  learned: >-
    A power in the hand only breaks a tie, and is lost if the frigate sinks. Each ship can carry one, so keep
    giving them out.
  misses:
    - never: {event: given}
      why: Your powers stayed in your hand, where they count only in a tie.
    - saw: {event: given}
      never: {event: revealed}
      why: You gave out a card, but did not play it.
    - saw: {event: held_fire, ship: you}
      never: {event: fired, ship: you}
      why: You had a shot, and held your fire. Guns need no reloading, so fire when you can.
  dice: [[3, 4]]
  solution: [{give: you, power: repair}, {play: you}, {fire: you, side: starboard, target: foe}]
  mistake: [{pass: true}, {fire: you, side: starboard, target: foe}]
