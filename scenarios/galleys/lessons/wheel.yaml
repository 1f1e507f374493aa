format: 1
game: galleys
kind: position
name: Wheel
notes: >-
  To turn, a galley wheels on a front corner. Swing the white knob clockwise until her outline points along
  the arrow.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.2
  goal:
    - {ship: r, heading: 90, give_or_take: 25, say: Point along the arrow}
  orders: 1
  hint: Drag the knob downwards, round her front right corner, until the button says 90°.
  learned: A wheel of up to 90° is a whole move, in place of rowing ahead. See how far her stern swung out.
  misses:
    - why: She needs nearly a quarter turn to starboard, which is her right.
  hide: rowing
  opening: {wheel: r, angle: 20}
  solution: {wheel: r, angle: 90}
  mistake: {wheel: r, angle: 20}
