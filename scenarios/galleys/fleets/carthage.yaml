format: 1
game: galleys
name: Carthage
notes: Heavy ships and good seamen. Ram from the side, and keep clear of Roman marines.
points: 200
fleets:
  - name: Carthage
    list: carthage
    leader: 1
    command: average
    ships:
      - {id: c1, type: quinqueremis, grade: A, marines: 2, flagship: true}
      - {id: c2, type: quinqueremis}
      - {id: c3, type: quinqueremis}
      - {id: c4, type: quinqueremis}
      - {id: c5, type: quadriremis, grade: A}
      - {id: c6, type: quadriremis, grade: A}
      - {id: c7, type: triremis}
      - {id: c8, type: triremis}
