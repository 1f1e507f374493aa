format: 1
game: amiraux
name: Poor channel
terrain:
  - {kind: shoal, name: West Bank, outline: [[8, 34], [12, 29], [17, 31], [19, 36], [14, 40], [10, 39]]}
  - {kind: shoal, name: East Bank, outline: [[40, 14], [36, 19], [31, 17], [29, 12], [34, 8], [38, 9]]}
areas:
  - {name: The south-west corner, outline: [[0, 0], [14, 0], [14, 14], [0, 14]]}
  - {name: The north-east corner, outline: [[34, 34], [48, 34], [48, 48], [34, 48]]}
  - {name: The channel, outline: [[24, 16], [32, 24], [24, 32], [16, 24]]}
treasure: [[24, 24], [13, 34], [35, 14], [20, 39], [28, 9], [10, 26], [38, 22]]
fleets:
  - name: Red
    deploy_in: The south-west corner
    ships:
      - {id: rc, type: caravel, at: [4, 10], heading: 45}
      - {id: rf, type: frigate, at: [7, 7], heading: 45}
      - {id: rg, type: galleon, at: [10, 4], heading: 45}
  - name: Blue
    deploy_in: The north-east corner
    ships:
      - {id: bc, type: caravel, at: [44, 38], heading: 225}
      - {id: bf, type: frigate, at: [41, 41], heading: 225}
      - {id: bg, type: galleon, at: [38, 44], heading: 225}
objectives:
  - {fleet: Red, treasure: 6, wins: true}
  - {fleet: Blue, treasure: 4, wins: true}
  - {fleet: Red, hold: The channel, points: 6}
  - {fleet: Blue, hold: The channel, points: 6}
