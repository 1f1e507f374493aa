format: 1
game: galleys
name: Cilician pirates
notes: Quick, daring and brittle. Slip away from big ships and strike from behind. Their enemy needs a mission.
points: 200
fleets:
  - name: Cilicia
    list: pirates
    leader: 2
    command: average
    ships:
      - {id: k1, type: quadriremis, marines: 3, flagship: true}
      - {id: k2, type: triremis, marines: 1}
      - {id: k3, type: triremis}
      - {id: k4, type: triremis}
      - {id: k5, type: biremis}
      - {id: k6, type: biremis}
      - {id: k7, type: moneris}
      - {id: k8, type: moneris}
