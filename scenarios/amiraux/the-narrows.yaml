format: 1
game: amiraux
name: The Narrows
notes: >-
  Two long islands leave one short way to the enemy. The gap will not take a fleet abreast, and a ship in it
  shows its weak bow to any broadside waiting beyond. Go through first for the treasure, wait and cross its
  bows, or send the caravel the long way round.
terrain:
  - kind: island
    name: Scylla
    outline: [[35.74, 35.88], [35.88, 34.7], [35.43, 33.26], [35.23, 31.86], [34.54, 29.94], [32.68, 28.17],
              [29, 26.35], [27.33, 25.91], [26.58, 26.72], [26.37, 27.92], [26.39, 29.24], [27.36, 30.95],
              [28.71, 32.53], [29.95, 34.37], [31.83, 36.43], [33.81, 37.15], [34.97, 36.6]]
  - kind: island
    name: Charybdis
    outline: [[12.26, 12.12], [12.12, 13.3], [12.57, 14.74], [12.77, 16.14], [13.46, 18.06], [15.32, 19.83],
              [19, 21.65], [20.67, 22.09], [21.42, 21.28], [21.63, 20.08], [21.61, 18.76], [20.64, 17.05],
              [19.29, 15.47], [18.05, 13.63], [16.17, 11.57], [14.19, 10.85], [13.03, 11.4]]
treasure: [[24, 24]]
layout: 2
