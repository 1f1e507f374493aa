format: 1
game: amiraux
name: Skull Rock
notes: Three fleets round a rock, with treasure in its lee.
house_rules: {turns: 7, speed: {caravel: 12}}
terrain:
  - {kind: island, name: Skull Rock, outline: [[22, 22], [26, 21], [27, 25], [23, 26]]}
treasure: [[24, 32]]
layout: 3
