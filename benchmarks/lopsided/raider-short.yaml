format: 1
game: amiraux
name: Raider short
terrain:
  - {kind: island, name: Gull Island, outline: [[22, 27], [26, 25], [30, 27], [30, 31], [26, 33], [22, 31]]}
  - {kind: shoal, name: The Spit, outline: [[30, 27], [35, 24], [38, 26], [35, 30], [30, 31]]}
free_setup: true
ship_types:
  silver galleon: {like: galleon, speed: 6, structure: 11}
fleets:
  - name: The Crown
    ships:
      - {id: r1, name: Esperanza, type: silver galleon, at: [16, 20], heading: 0}
      - {id: r2, type: caravel, at: [14, 15], heading: 45}
      - {id: r3, type: frigate, at: [6, 42], heading: 135, arrives: 4}
  - name: Raider fleet
    ships:
      - {id: b1, type: frigate, at: [35, 7], heading: 315, arrives: 2}
      - {id: b2, type: caravel, at: [39, 12], heading: 315}
objectives:
  - {fleet: The Crown, protect: [r1], wins: true}
  - {fleet: Raider fleet, sink: [r1], wins: true}
