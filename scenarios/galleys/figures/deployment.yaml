format: 1
game: galleys
kind: position
name: Who defends, and who deploys when
notes: >-
  Drag the ships into place, then say that the fleet is ready.
fleets:
  - name: Red
    leader: 2
    ships:
      - {id: r1, type: quinqueremis, flagship: true}
      - {id: r2, type: triremis}
      - {id: r3, type: triremis}
      - {id: r4, type: triremis}
      - {id: r5, type: triremis}
  - name: Blue
    leader: 1
    ships:
      - {id: b1, type: quinqueremis, flagship: true}
      - {id: b2, type: triremis}
      - {id: b3, type: triremis}
      - {id: b4, type: triremis}
      - {id: b5, type: triremis}
steps:
  - {roll: defender, dice: [4, 3, 5, 2]}
  - {deploy_rest: line, hold: [r4, r5]}
  - {deploy_rest: line}
  - {deploy_rest: line}
