format: 1
game: galleys
name: Salamis, 480 BC
notes: >-
  Themistocles has lured the Great King's fleet into the strait, where its numbers are no help. Persia wins by
  forcing ships through to the bay beyond, and more of her fleet is coming up behind. The Greeks score for
  holding the narrows and for sinking the Persian admiral. The Corinthians, who seemed to flee north, will turn
  back. It is lopsided on purpose: play it twice, and change sides. The coast is from Natural Earth (public
  domain), with the islet of Psyttaleia added by hand.
table: {width: 120, height: 100}
free_setup: true
areas:
  - {name: The narrows, outline: [[42, 38], [68, 38], [68, 63], [58, 66], [42, 66]]}
  - {name: The bay of Eleusis, outline: [[7, 72], [47, 72], [35, 88], [47, 100], [9, 100], [4, 88]]}
terrain:
  - kind: coast
    name: Attica
    outline: [[47.06, 75], [36.23, 87.79], [49.02, 100], [120, 100], [120, 53.76], [101.23, 62.02],
              [79.56, 62.02], [63.31, 65.27]]
  - kind: coast
    name: Salamis
    outline: [[19.98, 55.73], [25.39, 45.99], [25.39, 36.26], [68.73, 36.26], [14.56, 10.5], [17.51, 0],
              [0, 0], [0, 100], [7.8, 100], [3.73, 87.79], [3.73, 78.24], [9.14, 65.27]]
  - {kind: island, name: Psyttaleia, outline: [[78, 11], [83, 10], [92, 16], [95, 21], [90, 21], [82, 16]]}
fleets:
  - name: Greeks
    list: athens
    leader: 1
    ships:
      - {id: g1, name: Themistocles, type: triremis, marines: 2, flagship: true, at: [40, 54], heading: 90}
      - {id: g2, type: triremis, marines: 1, at: [40, 48], heading: 90}
      - {id: g3, type: triremis, marines: 1, at: [40, 60], heading: 90}
      - {id: g4, type: triremis, marines: 1, at: [40, 42], heading: 90}
      - {id: g5, type: triremis, marines: 1, at: [31, 45], heading: 90}
      - {id: g6, type: triremis, marines: 1, at: [30, 53], heading: 90}
      - {id: g7, name: Adeimantus, type: triremis, marines: 1, at: [12, 82], heading: 135, arrives: 3}
      - {id: g8, type: triremis, marines: 1, at: [16, 88], heading: 135, arrives: 3}
  - name: Persia
    list: persia
    leader: 1
    ships:
      - {id: p1, name: Ariabignes, type: triremis, marines: 2, flagship: true, at: [88, 50], heading: 270}
      - {id: p2, type: triremis, marines: 2, at: [88, 56], heading: 270}
      - {id: p3, type: triremis, marines: 2, at: [88, 44], heading: 270}
      - {id: p4, type: triremis, marines: 2, at: [88, 38], heading: 285}
      - {id: p5, name: Artemisia, type: triremis, grade: A, at: [99, 53], heading: 270}
      - {id: p6, type: triremis, marines: 2, at: [99, 47], heading: 270}
      - {id: p7, type: triremis, marines: 2, at: [99, 41], heading: 270}
      - {id: p8, type: triremis, marines: 2, at: [106, 30], heading: 300, arrives: 2}
      - {id: p9, type: triremis, marines: 2, at: [110, 36], heading: 300, arrives: 2}
      - {id: p10, type: triremis, marines: 2, at: [113, 43], heading: 285, arrives: 2}
objectives:
  - {fleet: Persia, escape: The bay of Eleusis, ships: 2, wins: true}
  - {fleet: Greeks, hold: The narrows, by_turn: 6, points: 3}
  - {fleet: Greeks, sink: [p1], points: 2}
