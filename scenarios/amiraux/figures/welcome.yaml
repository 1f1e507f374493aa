format: 1
game: amiraux
kind: position
name: Take the helm
notes: Drag the red galleon's ghost. Bring her side guns to bear, ram the frigate, or run onto the rock.
terrain:
  - kind: island
    name: Skull Rock
    outline: [[22.6, 15.4], [23.8, 16.6], [25.5, 16.9], [26.8, 16.3], [27.9, 15.1], [27.3, 13.7], [25.8, 13.3], [24.6, 12.7], [23.2, 13.5]]
fleets:
  - name: Red
    ships:
      - {id: r, type: galleon, at: [17, 20.5], heading: 90}
  - name: Blue
    ships:
      - {id: b, type: frigate, at: [26.9, 23.7], heading: 325}
      - {id: c, type: caravel, at: [22.2, 28], heading: 75}
steps:
  - {move: r, distance: 6}
  - {fire: r, side: port, target: c, dice: [4, 6]}
