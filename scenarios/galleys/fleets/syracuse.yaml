format: 1
game: galleys
name: Syracuse
notes: Triremes built round one quadrireme, whose marines finish what the rams begin.
points: 200
fleets:
  - name: Syracuse
    list: syracuse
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
