format: 1
game: galleys
name: Hellenistic kingdoms
notes: One floating fortress and its escorts. The deceris turns slowly, so guard its sides.
points: 200
fleets:
  - name: Macedon
    list: hellenistic
    leader: 1
    ships:
      - {id: h1, type: deceris, marines: 4, flagship: true}
      - {id: h2, type: quinqueremis, marines: 1}
      - {id: h3, type: quinqueremis, marines: 1}
      - {id: h4, type: quadriremis, marines: 1}
      - {id: h5, type: triremis}
      - {id: h6, type: triremis}
      - {id: h7, type: triremis}
