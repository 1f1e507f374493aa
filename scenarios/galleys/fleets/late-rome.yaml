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
      - {id: l1, type: hexeris, marines: 3, flagship: true}
      - {id: l2, type: quinqueremis, marines: 1}
      - {id: l3, type: quinqueremis, marines: 1}
      - {id: l4, type: quinqueremis, marines: 1}
      - {id: l5, type: quinqueremis, marines: 1}
      - {id: l6, type: triremis}
      - {id: l7, type: biremis}
