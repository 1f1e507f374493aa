format: 1
game: galleys
kind: position
name: Row
notes: You have the red galley. Drag the blue knob on her bow into the green ring, then press the big button.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.1
  goal:
    - {ship: r, reaches: [40, 42], within: 2.5}
  orders: 1
  hint: Pull the knob nearly as far as she can go, which is 8 cm.
  learned: >-
    A move is straight ahead, up to the ship's rate: 8 cm for a triremis like this one. Every ship must move
    each turn, if only by 1 cm.
  misses:
    - why: Her bow stops where the knob is. Pull it further before you press the button.
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
