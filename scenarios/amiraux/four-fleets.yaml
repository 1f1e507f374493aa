format: 1
game: amiraux
name: Four fleets
notes: >-
  The tournament table: a fleet in each corner, all heading for the same patch of sea. The middle is where
  the trophies are, and where three fleets can fire at you at once. A ship cannot stop and turns slowly,
  so choose your way out before you sail in.
layout: 4
