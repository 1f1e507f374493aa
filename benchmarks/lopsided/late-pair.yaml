format: 1
game: amiraux
name: Late pair
fleets:
  - name: Red
    ships:
      - {id: rf, type: frigate, at: [12.6863, 35.3137], heading: 135, arrives: 5, structure: 16}
      - {id: rg, type: galleon, at: [9.8579, 32.4853], heading: 135, arrives: 5}
      - {id: rc, type: caravel, at: [15.5147, 38.1421], heading: 135}
  - name: Blue
    ships:
      - {id: bf, type: frigate, at: [35.3137, 12.6863], heading: 315}
      - {id: bg, type: galleon, at: [38.1421, 15.5147], heading: 315}
      - {id: bc, type: caravel, at: [32.4853, 9.8579], heading: 315}
