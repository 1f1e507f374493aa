format: 1
game: galleys
name: Open sea
notes: >-
  No land and nowhere to hide: the best board for a first battle. Athens has the better oarsmen, and wants to ram.
  Syracuse has a great admiral and a longer line, to lap round the ends.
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
  - name: Syracuse
    list: syracuse
    edge: north
    leader: 4
    ships:
      - {id: s1, type: triremis, marines: 1, flagship: true}
      - {id: s2, type: triremis, marines: 1}
      - {id: s3, type: triremis}
      - {id: s4, type: triremis}
      - {id: s5, type: triremis}
      - {id: s6, type: triremis}
      - {id: s7, type: biremis}
      - {id: s8, type: biremis}
      - {id: s9, type: moneris}
      - {id: s10, type: moneris}
