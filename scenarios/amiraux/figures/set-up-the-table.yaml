format: 1
game: amiraux
name: Set up the table
notes: >-
  Choose how many fleets play, then add land and drag it about.
terrain:
  - kind: island
    name: Gull Rock
    outline: [[20.5, 23], [21.5, 26], [24, 27.5], [27, 26.5], [28, 23.5], [26, 21], [22.5, 20.5]]
layout: 4
