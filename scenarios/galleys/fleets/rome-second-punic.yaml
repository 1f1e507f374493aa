format: 1
game: galleys
name: Rome, Second Punic War
notes: Rome has learnt to row. A solid line of quinqueremes that can ram or board as the chance comes.
points: 200
fleets:
  - name: Rome, Second Punic War
    list: rome-second-punic
    leader: 1
    ships:
      - {id: r1, type: quinqueremis, marines: 3, flagship: true}
      - {id: r2, type: quinqueremis, marines: 1}
      - {id: r3, type: quinqueremis, marines: 1}
      - {id: r4, type: quinqueremis, marines: 1}
      - {id: r5, type: quadriremis, marines: 1}
      - {id: r6, type: quadriremis, marines: 1}
      - {id: r7, type: triremis}
