format: 1
game: amiraux
kind: edition
name: Spring Regatta
table: {width: 96, height: 72}
units: cm
house_rules:
  first_to_move: frigate
  short_range: 10
  speed: {caravel: 5, galleon: 4, frigate: 3}
  hull: {frigate: [11, 3]}
rulings:
  A8.7: A keg spares the ships of its own fleet.
  A3.3: {en: Admirals may point., fr: Les amiraux peuvent montrer du doigt.}
