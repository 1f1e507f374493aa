format: 1
game: amiraux
kind: position
name: Skull Rock
notes: Three fleets round a rock, with treasure in its lee.
house_rules: {turns: 7, speed: {caravel: 12}}
terrain:
  - {kind: island, name: Skull Rock, outline: [[22, 22], [26, 21], [27, 25], [23, 26]]}
turn: 4
phase: shooting
due: {fleets: [Green]}
locked: [[bg, rf]]
holed: [[bc, Red]]
fleets:
  - name: Red
    hand: [potion, keg, anchor, full-sail, repair, evasion, pact]
    ships:
      - {id: rf, type: frigate, at: [24.404029489074535, 29.831220176798205], heading: 195, structure: 14, treasure: 1, power: blunderbusses, fired: [port], shot: 2}
      - {id: rg, type: galleon, at: [20.875573294594904, 22.1374583561716], heading: 195, structure: 14, treasure: 1, chained: true, fired: [port, bow], salvo: true}
      - {id: rc, type: caravel, at: [20.405649227560787, 30.980500059181818], heading: 240, structure: 5, treasure: 2, power: chain-shot}
  - name: Blue
    hand: [anchor, repair, chain-shot, evasion, pact]
    ships:
      - {id: bf, type: frigate, at: [26.54952386451721, 26.77312207828652], heading: 300, structure: 17, treasure: 1, power: potion, fired: [bow]}
      - {id: bg, type: galleon, at: [25.942474223056763, 30.26018204406679], heading: 15, structure: 4, treasure: 1, power: blunderbusses, fired: [port], shot: 5}
      - {id: bc, type: caravel, at: [30.27836567426788, 19.167631833556634], heading: 285, structure: 0, treasure: 1, power: keg, fired: [port, bow], shot: 4}
  - name: Green
    hand: [potion, blunderbusses, keg, repair, salvo, pact]
    ships:
      - {id: gf, type: frigate, at: [19.70467412248081, 17.06038045413626], heading: 15, structure: 17, treasure: 1, shot: 2}
      - {id: gg, type: galleon, at: [28.674257661360492, 16.041854454087478], heading: 27, structure: 14, treasure: 1, power: evasion, shot: 1}
      - {id: gc, type: caravel, at: [26.119910054242116, 17.83661260077491], heading: 75, structure: 6, treasure: 1, power: anchor}
