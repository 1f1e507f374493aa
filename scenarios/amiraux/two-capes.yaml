format: 1
game: amiraux
name: Two Capes
notes: >-
  A duel in a channel, with a headland to port of each fleet. The water is wide from west to east and short
  from shore to shore, so the fleet that turns the wrong way after the first pass finds land ahead. A chest
  lies in the lee of each cape, for a ship that can be spared.
table: {width: 56, height: 44}
terrain:
  - kind: coast
    name: Cape Grace
    outline: [[0, 44], [0, 40.31], [4.67, 40.26], [9.33, 39.95], [14, 39.96], [18.67, 41.35], [23.33, 41.5],
              [28, 40.81], [32, 39], [36.5, 33.5], [41, 32.5], [45.5, 35.5], [51, 36.5], [56, 35], [56, 44]]
  - kind: coast
    name: Cape Sorrow
    outline: [[56, 0], [56, 3.69], [51.33, 3.74], [46.67, 4.05], [42, 4.04], [37.33, 2.65], [32.67, 2.5],
              [28, 3.19], [24, 5], [19.5, 10.5], [15, 11.5], [10.5, 8.5], [5, 7.5], [0, 9], [0, 0]]
treasure: [[47, 28], [9, 16]]
layout: 2
