format: 1
game: galleys
name: The Pirates' Lair
notes: >-
  A repression: Rome loses unless the pirates are broken before the last turn ends. The pirates deploy when play
  begins, having seen the Roman line, and can dodge among their islands while the turns run out. Rome must spread
  wide enough to corner them without offering a flank. The two sides have different tasks: play it twice, and
  change sides.
terrain:
  - kind: coast
    name: Cilicia
    outline: [[80, 0], [72.44, 0], [72.8, 6.67], [75.93, 13.33], [77.32, 20], [74.99, 26.67], [71.17, 33.33],
              [70.68, 40], [72.54, 46.67], [76.34, 53.33], [75.93, 60], [74.58, 66.67], [72.61, 73.33],
              [72.77, 80], [80, 80]]
  - kind: island
    outline: [[17.5, 50.89], [19.86, 51.72], [21.84, 50.27], [22.08, 47.85], [22.07, 45.76], [20.59, 44.34],
              [19.09, 43.49], [17.5, 42.28], [15.46, 42.58], [13.28, 43.44], [11.92, 45.53], [13.33, 47.76],
              [14.6, 49.12], [15.84, 50.25]]
  - kind: island
    outline: [[45.12, 50.36], [46.74, 50.25], [48.24, 49.37], [49.21, 47.82], [49.5, 45.89], [48.23, 44.41],
              [46.44, 44.15], [45.12, 43.91], [43.56, 43.64], [41.63, 44.11], [40.5, 45.83], [41.27, 47.77],
              [42.5, 48.98], [43.64, 49.96]]
points: 200
fleets:
  - name: Pompey
    list: rome-second-punic
    edge: south
    leader: 3
    mission: repression
    ships:
      - {id: r1, type: quinqueremis, marines: 3, flagship: true, at: [40, 21], heading: 0}
      - {id: r2, type: quinqueremis, marines: 1, at: [34, 21], heading: 0}
      - {id: r3, type: quinqueremis, marines: 1, at: [46, 21], heading: 0}
      - {id: r4, type: quinqueremis, at: [28, 21], heading: 0}
      - {id: r5, type: triremis, marines: 2, at: [52, 21], heading: 0}
  - name: Pirate fleet
    list: pirates
    edge: north
    leader: 1
    command: average
    ships:
      - {id: k1, type: quinqueremis, marines: 2, flagship: true}
      - {id: k2, type: quinqueremis, marines: 1}
      - {id: k3, type: quinqueremis, marines: 1}
      - {id: k4, type: quadriremis, marines: 1}
      - {id: k5, type: quadriremis, marines: 1}
      - {id: k6, type: triremis}
