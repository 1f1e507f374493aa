format: 1
game: galleys
name: Open sea
notes: >-
  No land and nowhere to hide: the best board for a first battle. Athens has the better oarsmen and must
  use them to reach a flank. Syracuse has more ships and more marines, and is happy to meet head on.
points: 200
fleets:
  - name: Athens
    list: athens
    edge: south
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
  - name: Syracuse
    list: syracuse
    edge: north
    leader: 1
    ships:
      - {id: s1, type: quadriremis, marines: 3, flagship: true}
      - {id: s2, type: triremis, marines: 1}
      - {id: s3, type: triremis, marines: 1}
      - {id: s4, type: triremis, marines: 1}
      - {id: s5, type: triremis}
      - {id: s6, type: triremis}
      - {id: s7, type: triremis}
      - {id: s8, type: triremis}
      - {id: s9, type: triremis}
      - {id: s10, type: moneris}
