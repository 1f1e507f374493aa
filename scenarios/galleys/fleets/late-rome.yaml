format: 1
game: galleys
name: Rome, late Republic and Empire
notes: A hexeris to lead, quinqueremes for the weight, and a light ship to get behind the enemy.
points: 200
fleets:
  - name: Rome, late Republic and Empire
    list: late-rome
    leader: 1
    command: average
    ships:
      - {id: r1, type: hexeris, marines: 3, flagship: true}
      - {id: r2, type: quinqueremis, marines: 1}
      - {id: r3, type: quinqueremis, marines: 1}
      - {id: r4, type: quinqueremis, marines: 1}
      - {id: r5, type: quinqueremis, marines: 1}
      - {id: r6, type: triremis}
      - {id: r7, type: biremis}
