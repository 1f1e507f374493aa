format: 1
game: galleys
name: Persia
notes: Numbers. Hold with the centre, and let the grade A ships lap round the ends of the enemy line.
points: 200
fleets:
  - name: Persia
    list: persia
    leader: 1
    command: average
    ships:
      - {id: p1, type: triremis, marines: 2, flagship: true}
      - {id: p2, type: triremis}
      - {id: p3, type: triremis}
      - {id: p4, type: triremis}
      - {id: p5, type: triremis}
      - {id: p6, type: triremis}
      - {id: p7, type: triremis, grade: A}
      - {id: p8, type: triremis, grade: A}
      - {id: p9, type: biremis}
      - {id: p10, type: biremis}
      - {id: p11, type: biremis}
