format: 1
game: galleys
name: The Strait of Salamis
notes: >-
  Persia has the numbers, and no room to use them. Two headlands halve the width of the sea, and a galley that
  touches land sinks. Athens wants to fight in the narrows, with a shore on each flank; Persia wants to draw
  it through into open water. The land is the same from both sides, and the fleets are not.
terrain:
  - kind: coast
    name: Salamis
    outline: [[0, 0], [4.12, 0], [3.74, 6.67], [5.56, 13.33], [7, 20], [10, 27], [17, 33], [19, 40], [16, 46],
              [9, 53], [7.61, 60], [5.52, 66.67], [4.32, 73.33], [2.54, 80], [0, 80]]
  - kind: coast
    name: Attica
    outline: [[80, 80], [75.88, 80], [76.26, 73.33], [74.44, 66.67], [73, 60], [70, 53], [63, 47], [61, 40],
              [64, 34], [71, 27], [72.39, 20], [74.48, 13.33], [75.68, 6.67], [77.46, 0], [80, 0]]
points: 200
fleets:
  - name: Athens
    list: athens
    edge: south
    leader: 1
    ships:
      - {id: a1, type: triremis, marines: 2, flagship: true, at: [40, 21], heading: 0}
      - {id: a2, type: triremis, at: [34, 21], heading: 0}
      - {id: a3, type: triremis, at: [46, 21], heading: 0}
      - {id: a4, type: triremis, at: [28, 21], heading: 0}
      - {id: a5, type: triremis, at: [52, 21], heading: 0}
      - {id: a6, type: triremis, at: [22, 21], heading: 0}
      - {id: a7, type: triremis, at: [58, 21], heading: 0}
      - {id: a8, type: triremis, at: [16, 21], heading: 0}
  - name: Persia
    list: persia
    edge: north
    leader: 2
    command: average
    ships:
      - {id: p1, type: triremis, marines: 2, flagship: true, at: [40, 59], heading: 180}
      - {id: p2, type: triremis, at: [46, 59], heading: 180}
      - {id: p3, type: triremis, at: [34, 59], heading: 180}
      - {id: p4, type: triremis, at: [52, 59], heading: 180}
      - {id: p5, type: triremis, at: [28, 59], heading: 180}
      - {id: p6, type: triremis, at: [58, 59], heading: 180}
      - {id: p7, type: biremis, grade: A, at: [22, 59], heading: 180}
      - {id: p8, type: biremis, grade: A, at: [64, 59], heading: 180}
      - {id: p9, type: biremis, at: [16, 59], heading: 180}
      - {id: p10, type: biremis, at: [40, 69], heading: 180}
