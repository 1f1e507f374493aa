format: 1
game: rafts
kind: position
name: A turnip
notes: Drag a raft out of range, or roll the die.
fleets:
  - name: Millers
    ships:
      - {id: a, at: [12, 10], heading: 0}
  - name: Bakers
    ships:
      - {id: b, at: [12, 15], heading: 180, logs: 1}
steps:
  - {throw: a, at: b}
