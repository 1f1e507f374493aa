format: 1
game: galleys
name: Twin Islands
notes: >-
  Two equal fleets, and two islands that split the sea into three lanes. No line can pass whole, so each
  admiral must decide where to be strong, and a ship sent down an outer lane may come out behind the enemy.
  The fleets and the land are the same for both: the best board for a match.
terrain:
  - kind: island
    outline: [[22.45, 46.41], [25.38, 45.6], [27.37, 43.42], [27.46, 40.65], [27.06, 38.45], [27.26, 35.66],
              [25.21, 33.75], [22.45, 33.59], [19.74, 33.88], [17.76, 35.76], [16.54, 38.15], [16.74, 40.8],
              [18.76, 42.44], [20.07, 44.44]]
  - kind: island
    outline: [[57.55, 33.59], [54.62, 34.4], [52.63, 36.58], [52.54, 39.35], [52.94, 41.55], [52.74, 44.34],
              [54.79, 46.25], [57.55, 46.41], [60.26, 46.12], [62.24, 44.24], [63.46, 41.85], [63.26, 39.2],
              [61.24, 37.56], [59.93, 35.56]]
points: 200
fleets:
  - name: Corinth
    list: greek-cities
    edge: south
    leader: 1
    ships:
      - {id: g1, type: triremis, marines: 2, flagship: true, at: [40, 21], heading: 0}
      - {id: g2, type: triremis, marines: 1, at: [34, 21], heading: 0}
      - {id: g3, type: triremis, marines: 1, at: [46, 21], heading: 0}
      - {id: g4, type: triremis, at: [28, 21], heading: 0}
      - {id: g5, type: triremis, at: [52, 21], heading: 0}
      - {id: g6, type: triremis, at: [22, 21], heading: 0}
      - {id: g7, type: triremis, at: [58, 21], heading: 0}
      - {id: g8, type: triremis, at: [16, 21], heading: 0}
      - {id: g9, type: triremis, at: [64, 21], heading: 0}
      - {id: g10, type: moneris, at: [10, 21], heading: 0}
      - {id: g11, type: moneris, at: [70, 21], heading: 0}
  - name: Corcyra
    list: greek-cities
    edge: north
    leader: 1
    ships:
      - {id: b1, type: triremis, marines: 2, flagship: true, at: [40, 59], heading: 180}
      - {id: b2, type: triremis, marines: 1, at: [46, 59], heading: 180}
      - {id: b3, type: triremis, marines: 1, at: [34, 59], heading: 180}
      - {id: b4, type: triremis, at: [52, 59], heading: 180}
      - {id: b5, type: triremis, at: [28, 59], heading: 180}
      - {id: b6, type: triremis, at: [58, 59], heading: 180}
      - {id: b7, type: triremis, at: [22, 59], heading: 180}
      - {id: b8, type: triremis, at: [64, 59], heading: 180}
      - {id: b9, type: triremis, at: [16, 59], heading: 180}
      - {id: b10, type: moneris, at: [70, 59], heading: 180}
      - {id: b11, type: moneris, at: [10, 59], heading: 180}
