format: 1
game: amiraux
name: The Silver Galleon
notes: >-
  A galleon full of silver has lost its convoy in a storm. It is slow and leaking, and has one caravel with it.
  The raiders win by sinking it, whatever it costs them. The Crown wins by keeping it afloat to the end, and its
  frigate is on the way. Keep the island between it and the guns. The two sides have different tasks: play it
  twice, and change sides.
free_setup: true
terrain:
  - {kind: island, name: Gull Island, outline: [[22, 27], [26, 25], [30, 27], [30, 31], [26, 33], [22, 31]]}
  - {kind: shoal, name: The Spit, outline: [[30, 27], [35, 24], [38, 26], [35, 30], [30, 31]]}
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
      - {id: b1, type: frigate, at: [35, 7], heading: 315}
      - {id: b2, type: caravel, at: [39, 12], heading: 315}
      - {id: b3, type: caravel, at: [30, 4], heading: 315}
objectives:
  - {fleet: The Crown, protect: [r1], wins: true}
  - {fleet: Raider fleet, sink: [r1], wins: true}
