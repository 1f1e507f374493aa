format: 1
game: amiraux
name: Skull Rock
notes: >-
  One rock stands where four fleets would meet. It stops shot as well as ships, so the fleet opposite is
  hidden and your neighbours are your first concern. Choose early which way to go round: turning by 30° will
  not save a ship that waits too long, and a ram that pushes an enemy onto the rock hurts it again. A chest
  lies between each pair of neighbours.
terrain:
  - kind: island
    name: Skull Rock
    outline: [[24, 27.7], [25.33, 28.09], [26.06, 26.83], [26.18, 25.59], [26.76, 24.9], [27.7, 24],
              [28.09, 22.67], [26.83, 21.94], [25.59, 21.82], [24.9, 21.24], [24, 20.3], [22.67, 19.91],
              [21.94, 21.17], [21.82, 22.41], [21.24, 23.1], [20.3, 24], [19.91, 25.33], [21.17, 26.06],
              [22.41, 26.18], [23.1, 26.76]]
treasure: [[24, 34], [34, 24], [24, 14], [14, 24]]
layout: 4
