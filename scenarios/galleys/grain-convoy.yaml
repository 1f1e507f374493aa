format: 1
game: galleys
name: The Grain Convoy
notes: >-
  An escort: two fat transports, and pirates who want nothing else. Each transport counts for as much as two
  flagships, so losing both all but breaks the convoy. Rome must keep a wall of heavy ships between them and
  the enemy; the pirates must use the islands to get round it. The islands are uneven on purpose: play it
  twice, and change sides.
terrain:
  - kind: island
    name: Gull Rock
    outline: [[13.84, 50.24], [15.88, 49.35], [17.52, 48.05], [19.62, 46.44], [19.51, 43.82], [17.95, 41.83],
              [16.32, 39.96], [13.84, 39.76], [11.61, 40.5], [9.8, 41.89], [9.31, 44.08], [8.38, 46.36],
              [8.76, 49.16], [11.4, 50.18]]
  - kind: island
    name: Wreckers' Isle
    outline: [[63.38, 43.78], [66.07, 42.83], [68.1, 41.01], [68.65, 38.45], [68.81, 36.01], [68.58, 33.1],
              [66.48, 30.81], [63.38, 30.22], [60.73, 31.75], [59.38, 34.06], [57.94, 36.01], [57.19, 38.66],
              [58.21, 41.37], [60.41, 43.42]]
points: 200
fleets:
  - name: The convoy
    list: late-rome
    edge: south
    leader: 2
    command: good
    mission: escort
    ships:
      - {id: r1, type: quinqueremis, marines: 2, flagship: true, at: [40, 21], heading: 0}
      - {id: r2, type: quinqueremis, at: [34, 21], heading: 0}
      - {id: r3, type: quinqueremis, at: [46, 21], heading: 0}
      - {id: r4, type: quinqueremis, at: [28, 21], heading: 0}
      - {id: r5, type: transport, marines: 2, at: [35, 7], heading: 0}
      - {id: r6, type: transport, marines: 2, at: [45, 7], heading: 0}
      - {id: r7, type: biremis, at: [52, 21], heading: 0}
  - name: Pirate fleet
    list: pirates
    edge: north
    leader: 1
    command: average
    ships:
      - {id: k1, type: quinqueremis, marines: 2, flagship: true, at: [40, 59], heading: 180}
      - {id: k2, type: quinqueremis, marines: 1, at: [46, 59], heading: 180}
      - {id: k3, type: quinqueremis, marines: 1, at: [34, 59], heading: 180}
      - {id: k4, type: quadriremis, marines: 1, at: [52, 59], heading: 180}
      - {id: k5, type: quadriremis, marines: 1, at: [28, 59], heading: 180}
      - {id: k6, type: triremis, at: [58, 59], heading: 180}
