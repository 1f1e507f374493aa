format: 1
game: galleys
kind: position
name: Row
notes: >-
  You are Red. Drag the blue knob forward until the middle of your galley's ghost is in the green ring, then
  press the blue button.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.1
  goal:
    - {ship: r, reaches: [40, 38], within: 2.5}
  orders: 1
  hint: The knob is on her bow. Pull it as far as she can go, which is 8 cm.
  learned: >-
    A move is straight ahead, up to the ship's rate, which for a triremis is 8 cm. Every ship must move each
    turn, if only by 1 cm.
  misses:
    - why: She goes as far as her ghost stands. Pull the knob further before you press the button.
  hide: wheels
  opening: {move: r, distance: 2}
  solution: {move: r, distance: 8}
  mistake: {move: r, distance: 2}
