format: 1
game: amiraux
name: Three Sisters
notes: >-
  Three fleets, with an island between each pair. Every straight course leads to the same small pool and its
  treasure, where the first to arrive can be fired on from two sides. Hang back behind a sister and let the
  other two meet, if you can persuade them to.
terrain:
  - kind: island
    name: Faith
    outline: [[31.4, 34.61], [32.46, 33.71], [33.61, 33.28], [34.65, 32.26], [35.23, 30.64], [34.27, 29.23],
              [32.65, 28.93], [31.4, 28.42], [29.97, 28.55], [29.05, 29.64], [28.38, 30.83], [28.33, 32.22],
              [28.58, 33.77], [29.66, 35.14]]
  - kind: island
    name: Hope
    outline: [[29.489, 12.286], [28.179, 11.818], [27.232, 11.037], [25.828, 10.647], [24.135, 10.955],
              [23.394, 12.491], [23.945, 14.044], [24.128, 15.381], [24.955, 16.555], [26.359, 16.807],
              [27.725, 16.792], [28.954, 16.14], [30.171, 15.149], [30.818, 13.528]]
  - kind: island
    name: Charity
    outline: [[11.111, 25.104], [11.361, 26.472], [11.158, 27.683], [11.522, 29.093], [12.635, 30.405],
              [14.336, 30.279], [15.405, 29.026], [16.472, 28.199], [17.075, 26.895], [16.591, 25.553],
              [15.895, 24.378], [14.716, 23.64], [13.249, 23.081], [11.522, 23.332]]
treasure: [[24, 24]]
layout: 3
