format: 1
game: amiraux
name: Small galleon
table: {width: 56, height: 44}
terrain:
  - kind: coast
    name: Cape Grace
    outline: [[0, 44], [0, 40.31], [4.67, 40.26], [9.33, 39.95], [14, 39.96], [18.67, 41.35], [23.33, 41.5],
              [28, 40.81], [32, 39], [36.5, 33.5], [41, 32.5], [45.5, 35.5], [51, 36.5], [56, 35], [56, 44]]
  - kind: coast
    name: Cape Sorrow
    outline: [[56, 0], [56, 3.69], [51.33, 3.74], [46.67, 4.05], [42, 4.04], [37.33, 2.65], [32.67, 2.5],
              [28, 3.19], [24, 5], [19.5, 10.5], [15, 11.5], [10.5, 8.5], [5, 7.5], [0, 9], [0, 0]]
free_setup: true
treasure: [[47, 28], [9, 16]]
fleets:
  - name: Red
    ships:
      - {id: rf, type: frigate, at: [17.6291, 32.3709], heading: 135}
      - {id: rg, type: galleon, at: [14.8007, 29.5425], heading: 135}
      - {id: rc, type: caravel, at: [20.4575, 35.1993], heading: 135}
  - name: Blue
    ships:
      - {id: bf, type: frigate, at: [38.3709, 11.6291], heading: 315}
      - {id: bg, type: caravel, at: [41.1993, 14.4575], heading: 315}
      - {id: bc, type: caravel, at: [35.5425, 8.8007], heading: 315}
