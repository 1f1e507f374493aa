format: 1
game: galleys
name: Greek cities
notes: A plain, even line of triremes, with two light ships to worry the flanks.
points: 200
fleets:
  - name: Greece
    list: greek-cities
    leader: 1
    ships:
      - {id: g1, type: triremis, marines: 2, flagship: true}
      - {id: g2, type: triremis, marines: 1}
      - {id: g3, type: triremis, marines: 1}
      - {id: g4, type: triremis}
      - {id: g5, type: triremis}
      - {id: g6, type: triremis}
      - {id: g7, type: triremis}
      - {id: g8, type: triremis}
      - {id: g9, type: triremis}
      - {id: g10, type: moneris}
      - {id: g11, type: moneris}
