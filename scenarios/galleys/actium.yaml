format: 1
game: galleys
name: Actium
notes: >-
  A 400-point battle on the large table, for a long evening or two players a side. Antony's three decereis
  crush whatever they meet head on, but turn slowly. Agrippa has more ships, handier ones and the better
  command, and should refuse the centre and fall on the wings. The land is the same from both sides, and the
  fleets are not.
terrain:
  - kind: coast
    name: Leucas
    outline: [[0, 0], [9.78, 0], [6.62, 10], [5.62, 20], [2.72, 30], [4.48, 40], [13, 50], [17, 60], [12, 70],
              [4.37, 80], [3.81, 90], [5.85, 100], [7.36, 110], [9.18, 120], [0, 120]]
  - kind: coast
    name: Actium
    outline: [[120, 120], [110.22, 120], [113.38, 110], [114.38, 100], [117.28, 90], [115.52, 80], [107, 70],
              [103, 60], [108, 50], [115.63, 40], [116.19, 30], [114.15, 20], [112.64, 10], [110.82, 0],
              [120, 0]]
points: 400
fleets:
  - name: Agrippa
    list: late-rome
    edge: south
    leader: 2
    command: good
    ships:
      - {id: r1, type: hexeris, marines: 3, flagship: true, at: [60, 21], heading: 0}
      - {id: r2, type: quinqueremis, marines: 1, at: [54, 21], heading: 0}
      - {id: r3, type: quinqueremis, marines: 1, at: [66, 21], heading: 0}
      - {id: r4, type: quinqueremis, marines: 1, at: [48, 21], heading: 0}
      - {id: r5, type: quinqueremis, marines: 1, at: [72, 21], heading: 0}
      - {id: r6, type: triremis, at: [24, 21], heading: 0}
      - {id: r7, type: biremis, at: [12, 21], heading: 0}
      - {id: r8, type: quinqueremis, marines: 1, at: [42, 21], heading: 0}
      - {id: r9, type: quinqueremis, at: [78, 21], heading: 0}
      - {id: r10, type: quinqueremis, at: [36, 21], heading: 0}
      - {id: r11, type: quadriremis, at: [84, 21], heading: 0}
      - {id: r12, type: quadriremis, at: [30, 21], heading: 0}
      - {id: r13, type: quadriremis, at: [90, 21], heading: 0}
      - {id: r14, type: triremis, at: [96, 21], heading: 0}
      - {id: r15, type: triremis, at: [18, 21], heading: 0}
      - {id: r16, type: triremis, at: [102, 21], heading: 0}
      - {id: r17, type: biremis, at: [108, 21], heading: 0}
  - name: Antony
    list: hellenistic
    edge: north
    leader: 1
    ships:
      - {id: h1, type: deceris, marines: 4, flagship: true, at: [60, 99], heading: 180}
      - {id: h2, type: quinqueremis, marines: 1, at: [72, 99], heading: 180}
      - {id: h3, type: quinqueremis, marines: 1, at: [48, 99], heading: 180}
      - {id: h4, type: quadriremis, marines: 1, at: [36, 99], heading: 180}
      - {id: h5, type: triremis, at: [30, 99], heading: 180}
      - {id: h6, type: triremis, at: [96, 99], heading: 180}
      - {id: h7, type: triremis, at: [24, 99], heading: 180}
      - {id: h8, type: deceris, marines: 2, at: [66, 99], heading: 180}
      - {id: h9, type: deceris, marines: 2, at: [54, 99], heading: 180}
      - {id: h10, type: quinqueremis, at: [78, 99], heading: 180}
      - {id: h11, type: quinqueremis, at: [42, 99], heading: 180}
      - {id: h12, type: quinqueremis, at: [84, 99], heading: 180}
      - {id: h13, type: quadriremis, at: [90, 99], heading: 180}
      - {id: h14, type: biremis, at: [102, 99], heading: 180}
      - {id: h15, type: biremis, at: [18, 99], heading: 180}
