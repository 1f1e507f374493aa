format: 1
game: galleys
kind: edition
name: Rhodian League
units: in
house_rules: {both_break: share}
fleet_lists:
  rhodes:
    title: Rhodes
    commands: [good]
    grade: A
    ships:
      - {type: triremis, least: 2, most: 10, points: 24, flagship: true}
