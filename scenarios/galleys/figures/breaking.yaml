format: 1
game: galleys
kind: position
name: The breaking point
notes: >-
  VD is a ship's worth. Tap a ship to sink it, again to capture it, and again to bring it back.
fleets:
  - name: Red
    ships:
      - {id: r1, type: biremis, at: [22.5, 32], heading: 0}
      - {id: r2, type: triremis, status: sunk, at: [29.5, 32], heading: 0}
      - {id: r3, type: quinqueremis, flagship: true, at: [36.5, 32], heading: 0}
      - {id: r4, type: quinqueremis, at: [43.5, 32], heading: 0}
      - {id: r5, type: quadriremis, at: [50.5, 32], heading: 0}
      - {id: r6, type: triremis, at: [57.5, 32], heading: 0}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [22.5, 48], heading: 180}
      - {id: b2, type: triremis, status: captured, at: [29.5, 48], heading: 180}
      - {id: b3, type: triremis, flagship: true, at: [36.5, 48], heading: 180}
      - {id: b4, type: triremis, at: [43.5, 48], heading: 180}
      - {id: b5, type: triremis, at: [50.5, 48], heading: 180}
      - {id: b6, type: moneris, status: sunk, at: [57.5, 48], heading: 180}
