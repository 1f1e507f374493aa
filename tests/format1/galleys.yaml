format: 1
game: galleys
name: Athènes contre Rome
house_rules: {turns: 8}
points: 200
roll_terrain: true
fleets:
  - name: Athens
    list: athens
    edge: south
    leader: 2
    ships:
      - {id: a1, type: triremis, marines: 2, flagship: true, at: [40, 15], heading: 10}
      - {id: a2, type: triremis, marines: 1}
      - {id: a3, type: triremis}
      - {id: a4, type: triremis}
      - {id: a5, type: biremis}
      - {id: a6, type: moneris}
  - name: Rome
    list: rome-first-punic
    edge: north
    ships:
      - {id: r1, type: quinqueremis, marines: 4, flagship: true}
      - {id: r2, type: quinqueremis, grade: A, marines: 2}
      - {id: r3, type: quinqueremis, marines: 2}
      - {id: r4, type: quinqueremis}
      - {id: r5, type: biremis}
