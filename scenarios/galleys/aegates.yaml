format: 1
game: galleys
name: The Aegates Islands, 241 BC
notes: >-
  The last battle of the First Punic War. Hanno is running before a west wind with grain for the army at Eryx, and
  even his warships are loaded and slow. Rome has a new fleet, well drilled, and part of it waits behind Aegusa.
  Carthage wins by landing the grain, so its warships must keep the Romans off the grain ships. Rome must sink
  those, or break the fleet first. The two sides have different tasks: play it twice, and change sides.
table: {width: 120, height: 80}
free_setup: true
areas:
  - {name: The beach below Eryx, outline: [[102, 30], [111, 30], [111, 62], [102, 62]]}
  - {name: The western sea, outline: [[30, 24], [68, 24], [68, 62], [30, 62]]}
terrain:
  - kind: coast
    name: Sicily
    outline: [[120, 0], [120, 80], [110, 80], [114, 70], [116, 56], [115, 42], [116, 28], [113, 14], [114, 0]]
  - {kind: island, name: Aegusa, outline: [[44, 12], [50, 8], [60, 9], [68, 12], [63, 17], [55, 16], [48, 18]]}
  - {kind: island, name: Phorbantia, outline: [[58, 68], [63, 65], [67, 69], [63, 74], [59, 73]]}
  - {kind: shoal, name: The Ants, outline: [[88, 60], [93, 58], [97, 61], [94, 65], [89, 64]]}
ship_types:
  laden quinquereme: {like: quinqueremis, m: 7, i: 2}
  grain ship: {like: transport, vd: 2}
fleets:
  - name: Carthage
    deploy_in: The western sea
    leader: 1
    ships:
      - {id: c1, name: Hanno, type: laden quinquereme, marines: 1, flagship: true, at: [62, 36], heading: 90}
      - {id: c2, type: laden quinquereme, at: [62, 44], heading: 90}
      - {id: c3, type: laden quinquereme, at: [52, 30], heading: 90}
      - {id: c4, type: laden quinquereme, at: [52, 37], heading: 90}
      - {id: c5, type: laden quinquereme, at: [62, 29], heading: 90}
      - {id: c6, type: grain ship, at: [62, 58], heading: 90}
      - {id: c7, type: grain ship, at: [62, 51], heading: 90}
      - {id: c8, type: grain ship, at: [51, 54], heading: 90}
  - name: Rome
    leader: 3
    ships:
      - {id: r1, name: Lutatius Catulus, type: quinqueremis, marines: 2, flagship: true, at: [92, 18], heading: 330}
      - {id: r2, type: quinqueremis, marines: 1, at: [98, 21], heading: 330}
      - {id: r3, type: quinqueremis, marines: 1, at: [86, 15], heading: 330}
      - {id: r4, type: quinqueremis, marines: 1, at: [74, 10], heading: 30, arrives: 2}
      - {id: r5, type: quinqueremis, marines: 1, at: [80, 6], heading: 30, arrives: 2}
objectives:
  - {fleet: Carthage, escape: The beach below Eryx, of: [c6, c7, c8], ships: 2, wins: true}
  - {fleet: Rome, sink: [c6, c7, c8], wins: true}
