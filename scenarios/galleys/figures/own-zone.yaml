format: 1
game: galleys
kind: position
name: A zone of one's own
notes: >-
  Drag and turn the ships. Each must start wholly inside the harbour.
areas:
  - {name: the harbour, outline: [[26, 32], [50, 30], [54, 40], [48, 50], [28, 48]]}
fleets:
  - name: Red
    deploy_in: the harbour
    ships:
      - {id: r, type: triremis, at: [33, 38], heading: 180}
      - {id: q, type: quinqueremis, at: [46, 39], heading: 120}
