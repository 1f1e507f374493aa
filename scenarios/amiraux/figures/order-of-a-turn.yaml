format: 1
game: amiraux
kind: game
name: The order of a turn
notes: >-
  Choose at random to see in which order the ships move.
table: {width: 40, height: 30}
layout: 4
turn: 1
phase: movement
steps:
  - {draw: true, dice: [3]}
