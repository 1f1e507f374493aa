format: 1
game: rafts
name: The millpond
notes: One raft each, and an island to keep clear of.
terrain:
  - {kind: island, name: Duck Island, outline: [[3, 10], [6, 10], [6, 14], [3, 14]]}
fleets:
  - name: Millers
    ships:
      - {id: a, at: [12, 5], heading: 0}
  - name: Bakers
    ships:
      - {id: b, at: [12, 19], heading: 180}
