format: 1
game: amiraux
kind: position
name: Getting away
notes: >-
  Drag the red ship into the channel.
areas:
  - {name: the channel, outline: [[23, 20.5], [29, 20.5], [29, 27.5], [23, 27.5]]}
fleets:
  - name: Red
    ships:
      - {id: r, type: caravel, at: [16, 24], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: frigate, at: [12, 19.5], heading: 75}
objectives:
  - {fleet: Red, escape: the channel, wins: true}
steps:
  - {move: r, distance: 9}
