format: 1
game: amiraux
kind: position
name: Take the helm
notes: Drag the red galleon's ghost. Bring her side guns to bear, ram the frigate, or run onto the rock.
terrain:
  - kind: island
    name: Skull Rock
    outline: [[21.4, 25.6], [22.6, 24.4], [24.3, 24.1], [25.6, 24.7], [26.7, 25.9], [26.1, 27.3], [24.6, 27.7], [23.4, 28.3], [22, 27.5]]
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [17, 20.5], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: frigate, at: [28, 16.4], heading: 35}
      - {id: c, type: caravel, at: [22, 13], heading: 285}
steps:
  - {move: r, distance: 6}
  - {fire: r, side: starboard, target: c, dice: [4, 6]}
