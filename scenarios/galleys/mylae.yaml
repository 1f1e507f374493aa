format: 1
game: galleys
name: Cape Mylae
notes: >-
  Soldiers against seamen. Rome's big ships are slow, but carry the corvus and win almost any boarding, so
  Rome should rest one flank on the cape and offer only bows. Carthage is faster and has more ships, and must
  work round the open flank to ram. The land is the same from both sides, and the fleets are not.
terrain:
  - kind: coast
    name: Cape Mylae
    outline: [[0, 0], [5, 0], [7, 7], [5.5, 14], [7.5, 21], [9, 28], [15, 33], [21, 37], [22.5, 40], [21, 43],
              [15, 47], [9, 52], [7.5, 59], [5.5, 66], [7, 73], [5, 80], [0, 80]]
points: 200
fleets:
  - name: Rome
    list: rome-first-punic
    edge: south
    leader: 4
    ships:
      - {id: r1, type: quinqueremis, marines: 4, flagship: true, at: [40, 21], heading: 0}
      - {id: r2, type: quinqueremis, marines: 1, at: [34, 21], heading: 0}
      - {id: r3, type: quinqueremis, marines: 1, at: [46, 21], heading: 0}
      - {id: r4, type: quinqueremis, marines: 1, at: [28, 21], heading: 0}
      - {id: r5, type: quadriremis, marines: 1, at: [52, 21], heading: 0}
      - {id: r6, type: triremis, at: [22, 21], heading: 0}
      - {id: r7, type: biremis, at: [58, 21], heading: 0}
  - name: Carthage
    list: carthage
    edge: north
    leader: 1
    command: average
    ships:
      - {id: c1, type: quinqueremis, marines: 2, flagship: true, at: [40, 59], heading: 180}
      - {id: c2, type: quinqueremis, marines: 1, at: [46, 59], heading: 180}
      - {id: c3, type: quinqueremis, at: [34, 59], heading: 180}
      - {id: c4, type: quinqueremis, at: [52, 59], heading: 180}
      - {id: c5, type: quadriremis, at: [28, 59], heading: 180}
      - {id: c6, type: quadriremis, at: [58, 59], heading: 180}
      - {id: c7, type: triremis, at: [22, 59], heading: 180}
      - {id: c8, type: triremis, at: [64, 59], heading: 180}
