format: 1
game: galleys
kind: position
name: Athènes contre Rome
house_rules: {turns: 8}
terrain:
  - kind: coast
    outline: [[80, 0], [73.65, 0], [72.98, 10], [72.18, 20], [73.7, 30], [75.64, 40], [75.55, 50],
              [74.57, 60], [71.6, 70], [70.58, 80], [80, 80]]
  - kind: coast
    outline: [[0, 0], [6.27, 0], [7.38, 10], [7.29, 20], [7.45, 30], [5.25, 40], [3.66, 50], [5.11, 60],
              [9.33, 70], [8.78, 80], [0, 80]]
fleets:
  - name: Athens
    list: athens
    edge: south
    leader: 2
    ships:
      - {id: a1, type: triremis, marines: 2, flagship: true, at: [41.389185421335405, 22.878462024097693], heading: 9.999999999999394}
      - {id: a2, type: triremis, marines: 1, at: [34, 42.88195217768838], heading: 0, disordered: true}
      - {id: a3, type: triremis, at: [45.47831107878789, 32.187718744420195], heading: 40.257273366701384, disordered: true}
      - {id: a4, type: triremis, at: [26.535733315655328, 35.499207773695616], heading: 340.60663347977703}
      - {id: a5, type: biremis, at: [52, 36.02209380054156], heading: 0}
      - {id: a6, type: moneris, at: [22.798291761726315, 26.626718886472503], heading: 45}
  - name: Rome
    list: rome-first-punic
    edge: north
    leader: 1
    ships:
      - {id: r1, type: quinqueremis, marines: 4, flagship: true, at: [40.878362646751214, 45.57335008385784], heading: 164.4346364157114}
      - {id: r2, type: quinqueremis, grade: A, marines: 2, at: [45.24114964468792, 47.339615237818144], heading: 166.16098963828304}
      - {id: r3, type: quinqueremis, marines: 2, at: [33.21528551102172, 51.29027623112899], heading: 163.1255057020557, disordered: true}
      - {id: r4, type: quinqueremis, at: [50.14802843823708, 43.175449136327494], heading: 222, vbu: 0, disordered: true, status: sunk}
      - {id: r5, type: biremis, at: [26.752780871075377, 51.9250092798927], heading: 73.12550570205529, disordered: true}
locked: [[a2, r3]]
boardings: [{starter: a2, target: r3}]
turn: 3
progress: {defender: 1, first: 2, activated: [a2, a5], activation: {ships: [a4], moves: 1}}
