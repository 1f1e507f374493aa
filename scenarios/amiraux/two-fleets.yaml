format: 1
game: amiraux
name: Two fleets
notes: >-
  A duel in open water, and the best board for a first game. The fleets start bow to bow, but a ship's
  weight of shot is in its sides, so the first question is when to turn. Whatever you lose, your rival
  gains: sink all three ships, or be ahead on structure and trophies when the last turn ends.
layout: 2
