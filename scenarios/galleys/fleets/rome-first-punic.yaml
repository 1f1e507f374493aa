format: 1
game: galleys
name: Rome, First Punic War
notes: Slow, clumsy and full of soldiers. Stay near the flagship, meet the enemy head on and drop the corvus.
points: 200
fleets:
  - name: Rome, First Punic War
    list: rome-first-punic
    leader: 1
    ships:
      - {id: r1, type: quinqueremis, marines: 4, flagship: true}
      - {id: r2, type: quinqueremis, marines: 2}
      - {id: r3, type: quinqueremis, marines: 2}
      - {id: r4, type: quinqueremis, marines: 2}
      - {id: r5, type: quadriremis, marines: 3}
      - {id: r6, type: quadriremis, marines: 3}
