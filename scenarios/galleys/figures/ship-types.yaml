format: 1
game: galleys
kind: position
name: The ships
notes: >-
  Tap a ship to read her numbers. Each arrow is one move, in centimetres: damage her, and watch it shrink.
fleets:
  - name: Red
    ships:
      - {id: I, type: moneris, at: [22.5, 34], heading: 0}
      - {id: II, type: biremis, at: [27.5, 34], heading: 0}
      - {id: III, type: triremis, at: [32.5, 34], heading: 0}
      - {id: IV, type: quadriremis, at: [37.5, 34], heading: 0}
      - {id: V, type: quinqueremis, at: [42.5, 34], heading: 0}
      - {id: VI, type: hexeris, at: [47.5, 34], heading: 0}
      - {id: X, type: deceris, at: [52.5, 34], heading: 0}
      - {id: T, type: transport, at: [57.5, 34], heading: 0}
