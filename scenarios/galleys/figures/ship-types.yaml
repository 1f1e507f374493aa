format: 1
game: galleys
kind: position
name: The ships
notes: >-
  Tap a ship to read about it. Its arrow is one move.
fleets:
  - name: Red
    ships:
      - {id: a, type: moneris, at: [22.5, 37.5], heading: 0}
      - {id: b, type: biremis, at: [27.5, 37.5], heading: 0}
      - {id: c, type: triremis, at: [32.5, 37.5], heading: 0}
      - {id: d, type: quadriremis, at: [37.5, 37.5], heading: 0}
      - {id: e, type: quinqueremis, at: [42.5, 37.5], heading: 0}
      - {id: f, type: hexeris, at: [47.5, 37.5], heading: 0}
      - {id: g, type: deceris, at: [52.5, 37.5], heading: 0}
      - {id: h, type: transport, at: [57.5, 37.5], heading: 0}
