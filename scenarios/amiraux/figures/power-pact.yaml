format: 1
game: amiraux
kind: position
name: Pact of the Mists
notes: >-
  Blue's frigate is about to ram Red's.
fleets:
  - name: Red
    ships:
      - {id: Red, type: frigate, at: [27, 24], heading: 0, power: pact}
  - name: Blue
    ships:
      - {id: Blue, type: frigate, at: [19.25, 24], heading: 90}
steps:
  - {play: [Red], with: Blue}
  - {move: Blue, distance: 6}
