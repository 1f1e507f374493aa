format: 1
game: galleys
name: Drepana, 249 BC
notes: >-
  The consul Claudius Pulcher meant to surprise the Carthaginians in port. Adherbal slipped out past the islets,
  and now has the open sea behind him. The Romans lie with their sterns to the shoals, with raw crews and no
  corvus. In history they lost three ships in four, and the consul fled south along the coast. Rome wins by
  getting enough ships away. Carthage must close that door, and break the rest. The two sides have different
  tasks: play it twice, and change sides.
table: {width: 100, height: 120}
free_setup: true
areas:
  - {name: The way to Lilybaeum, outline: [[48, 0], [80, 0], [80, 20], [48, 20]]}
terrain:
  - kind: coast
    name: Sicily
    outline: [[100, 0], [100, 120], [70, 120], [58, 115], [57, 111], [70, 112], [84, 113], [92, 107], [91, 95],
              [93, 80], [91, 62], [93, 44], [90, 28], [87, 14], [88, 0]]
  - {kind: island, name: Colombaia, outline: [[46, 103], [51, 101], [56, 102], [54, 105], [48, 106]]}
  - kind: shoal
    name: The shallows
    outline: [[91, 95], [93, 80], [91, 62], [93, 44], [90, 28], [87, 14], [82, 22], [84, 40], [83, 60], [85, 80]]
fleet_lists:
  rome-249:
    title: Rome, 249 BC
    commands: [poor]
    grade: C
    ships: [{type: quinqueremis, most: 12, points: 20, flagship: true}]
fleets:
  - name: Rome
    list: rome-249
    leader: 0
    ships:
      - {id: r1, name: Claudius Pulcher, type: quinqueremis, marines: 2, flagship: true, at: [76, 34], heading: 250}
      - {id: r2, type: quinqueremis, at: [76, 42], heading: 260}
      - {id: r3, type: quinqueremis, at: [76, 50], heading: 270}
      - {id: r4, type: quinqueremis, at: [76, 58], heading: 270}
      - {id: r5, type: quinqueremis, at: [76, 66], heading: 270}
      - {id: r6, type: quinqueremis, at: [77, 76], heading: 270}
      - {id: r7, type: quinqueremis, at: [78, 88], heading: 255}
      - {id: r8, type: quinqueremis, at: [79, 100], heading: 240}
  - name: Carthage
    list: carthage
    leader: 3
    ships:
      - {id: c1, name: Adherbal, type: quinqueremis, grade: A, marines: 2, flagship: true, at: [23, 48], heading: 90}
      - {id: c2, type: quinqueremis, grade: A, marines: 2, at: [23, 40], heading: 90}
      - {id: c3, type: quinqueremis, grade: A, marines: 2, at: [23, 56], heading: 90}
      - {id: c4, type: quinqueremis, grade: A, marines: 2, at: [23, 64], heading: 90}
      - {id: c5, type: quinqueremis, grade: A, marines: 2, at: [23, 72], heading: 90}
      - {id: c6, type: quinqueremis, grade: A, marines: 2, at: [23, 80], heading: 90}
      - {id: c7, type: quinqueremis, grade: A, marines: 2, at: [23, 88], heading: 90}
      - {id: c8, type: quinqueremis, grade: A, marines: 2, at: [23, 96], heading: 90}
      - {id: c9, type: quinqueremis, grade: A, marines: 2, at: [38, 112], heading: 160, arrives: 2}
      - {id: c10, type: quinqueremis, grade: A, marines: 2, at: [22, 110], heading: 135, arrives: 2}
      - {id: c11, type: quinqueremis, grade: A, marines: 2, at: [30, 112], heading: 140, arrives: 2}
objectives:
  - {fleet: Rome, escape: The way to Lilybaeum, ships: 2, wins: true}
  - {fleet: Carthage, sink: [r1], points: 3}
