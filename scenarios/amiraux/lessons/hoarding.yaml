format: 1
game: amiraux
kind: position
name: Spend your powers
notes: >-
  It is the last turn, you are behind, and you have been saving three powers for a rainy day. Win the game.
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
    - {wins: true}
  hint: Tap a card to give it to the frigate. Then play it when its moment comes.
  learned: >-
    A power in the hand only breaks a tie, and is lost if the frigate sinks. Each ship can carry one every
    turn, so keep them dealt.
  misses:
    - {happens: A8.1, why: "A card does nothing until you play it, and you need your guns as well."}
    - why: Your powers stayed in your hand, where they count only in a tie. Any of the three would have won.
  dice: [[3, 4]]
  solution: [{give: you, power: repair}, {play: you}, {fire: you, side: starboard, target: foe}]
  mistake: [{pass: true}, {fire: you, side: starboard, target: foe}]
