format: 1
game: galleys
name: Salamis, 480 BC
notes: >-
  Themistocles has lured the Great King's fleet into the strait, where its numbers are no help. While the lines
  meet, three troopships slip past Psyttaleia. Persia wins by landing two of them on Salamis, where the people of
  Athens have taken refuge. The Greeks must stop them or break the fleet first, and score for holding the narrows
  and for sinking the Persian admiral. Two ships of Aegina will come up from the south. The two sides have
  different tasks: play it twice, and change sides. The coast is from Natural Earth (public domain). The islet and
  the landing are our additions.
table: {width: 120, height: 100}
free_setup: true
areas:
  - {name: The narrows, outline: [[42, 38], [68, 38], [68, 63], [58, 66], [42, 66]]}
  - {name: The landing beach, outline: [[28, 16], [50, 27], [55, 17], [33, 6]]}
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
ship_types:
  troopship: {like: triremis, i: 1}
fleets:
  - name: Greece
    list: athens
    leader: 1
    ships:
      - {id: g1, name: Themistocles, type: triremis, marines: 2, flagship: true, at: [40, 54], heading: 90}
      - {id: g2, type: triremis, marines: 1, at: [40, 48], heading: 90}
      - {id: g3, type: triremis, marines: 1, at: [40, 60], heading: 90}
      - {id: g4, type: triremis, marines: 1, at: [40, 42], heading: 90}
      - {id: g5, type: triremis, marines: 1, at: [31, 45], heading: 90}
      - {id: g6, type: triremis, marines: 1, at: [30, 53], heading: 90}
      - {id: g7, name: Polycritus, type: triremis, marines: 1, at: [37, 6], heading: 70, arrives: 2}
      - {id: g8, type: triremis, marines: 1, at: [26, 6], heading: 60, arrives: 2}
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
      - {id: p8, type: troopship, marines: 2, at: [82, 27], heading: 260}
      - {id: p9, type: troopship, marines: 2, at: [92, 29], heading: 260}
      - {id: p10, type: troopship, marines: 2, at: [74, 5], heading: 285}
objectives:
  - {fleet: Persia, escape: The landing beach, of: [p8, p9, p10], ships: 2, wins: true}
  - {fleet: Greece, hold: The narrows, by_turn: 4, points: 3}
  - {fleet: Greece, sink: [p1], points: 5}
