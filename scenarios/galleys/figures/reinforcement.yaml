format: 1
game: galleys
kind: position
name: Help is coming
notes: >-
  Go to the next turn. Or first drag the blue ship onto the place where the red one arrives.
turn: 1
fleets:
  - name: Red
    ships:
      - {id: q, type: quinqueremis, at: [30, 45], heading: 90}
      - {id: r, type: triremis, at: [30, 36], heading: 90, arrives: 2, status: waiting}
  - name: Blue
    ships:
      - {id: b, type: triremis, at: [49, 38], heading: 270}
