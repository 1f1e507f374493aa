format: 1
game: galleys
name: Athens
notes: Few marines and the best oarsmen afloat. Push for further moves, get round a flank and ram.
points: 200
fleets:
  - name: Athens
    list: athens
    leader: 1
    ships:
      - {id: a1, type: triremis, marines: 2, flagship: true}
      - {id: a2, type: triremis}
      - {id: a3, type: triremis}
      - {id: a4, type: triremis}
      - {id: a5, type: triremis}
      - {id: a6, type: triremis}
      - {id: a7, type: triremis}
      - {id: a8, type: triremis}
