format: 1
game: amiraux
name: Three fleets
notes: >-
  Three fleets on a ring, each as far from one rival as from the other. Two who fight each other hand the
  game to the third, so keep a broadside free for the fleet that hangs back. A well-timed Pact of the
  Mists turns two enemies into one for a turn.
layout: 3
