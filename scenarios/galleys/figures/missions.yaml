format: 1
game: galleys
kind: position
name: Escort or repression
notes: >-
  Time is up. Change the mission, or tap ships to sink them, and see who wins.
turn: 12
fleets:
  - name: Rome
    list: late-rome
    mission: escort
    ships:
      - {id: r1, type: quinqueremis, at: [22.5, 32], heading: 0}
      - {id: r2, type: quinqueremis, flagship: true, at: [29.5, 32], heading: 0}
      - {id: r3, type: quinqueremis, at: [36.5, 32], heading: 0}
      - {id: r4, type: quinqueremis, at: [43.5, 32], heading: 0}
      - {id: r5, type: transport, at: [50.5, 32], heading: 0}
      - {id: r6, type: transport, at: [57.5, 32], heading: 0}
  - name: Cilicia
    list: pirates
    ships:
      - {id: p1, type: biremis, status: sunk, at: [22.5, 48], heading: 180}
      - {id: p2, type: triremis, status: sunk, at: [29.5, 48], heading: 180}
      - {id: p3, type: triremis, flagship: true, at: [36.5, 48], heading: 180}
      - {id: p4, type: triremis, at: [43.5, 48], heading: 180}
      - {id: p5, type: triremis, at: [50.5, 48], heading: 180}
      - {id: p6, type: biremis, at: [57.5, 48], heading: 180}
progress: {phase: over}
