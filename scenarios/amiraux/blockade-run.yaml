format: 1
game: amiraux
name: The Blockade Run
notes: >-
  Three fast, frail clippers must get out of port, with one galleon to cover them. They can cross the sandbanks,
  and the heavy ships outside cannot. The blockade should fire at the clippers and leave the galleon alone. Its
  frigate is away on patrol, and comes back late. The two sides have different tasks: play it twice, and change
  sides.
table: {width: 60, height: 48}
free_setup: true
areas:
  - {name: The harbour, outline: [[0, 13], [13, 13], [13, 35], [0, 35]]}
  - {name: The open sea, outline: [[53, 8], [60, 8], [60, 40], [53, 40]]}
terrain:
  - {kind: coast, name: North Head, outline: [[0, 48], [0, 37], [6, 38], [12, 36], [16, 38], [15, 43], [19, 48]]}
  - {kind: coast, name: South Head, outline: [[0, 0], [20, 0], [16, 5], [17, 10], [12, 12], [6, 10], [0, 11]]}
  - {kind: shoal, name: The Hen, outline: [[23, 31], [28, 28], [35, 29], [37, 34], [31, 37], [25, 36]]}
  - {kind: shoal, name: The Chicken, outline: [[27, 15], [32, 13], [37, 16], [35, 20], [29, 20]]}
ship_types:
  clipper: {like: caravel, speed: 11, structure: 5, shots: [1, 1, 0, 0]}
fleets:
  - name: Runner fleet
    deploy_in: The harbour
    ships:
      - {id: r1, name: Petrel, type: clipper, at: [5, 30], heading: 90}
      - {id: r2, name: Tern, type: clipper, at: [4, 24], heading: 90}
      - {id: r3, name: Swift, type: clipper, at: [5, 18], heading: 90}
      - {id: r4, type: galleon, at: [10, 24], heading: 90}
  - name: Blockade
    ships:
      - {id: b1, type: galleon, at: [46, 32], heading: 225}
      - {id: b2, type: galleon, at: [46, 16], heading: 315}
      - {id: b3, type: frigate, at: [50, 42], heading: 200, arrives: 3}
objectives:
  - {fleet: Runner fleet, escape: The open sea, of: [r1, r2, r3], ships: 2, wins: true}
