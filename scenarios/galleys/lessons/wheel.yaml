format: 1
game: galleys
kind: position
name: Turn
notes: >-
  A galley turns by swinging on a front corner. This is called a wheel. Drag the white knob along the orange
  arrow.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 30]}
lesson:
  rule: G4.2
  goal:
    - ship: r
      heading: 90
      give_or_take: 25
      say: Point the same way as the green arrow
  orders: 1
  hint: Drag the knob round to the right, as far as it will go.
  learned: A wheel is up to {wheel}°. {a_wheel} See how far the back of the ship swung out.
  misses:
    - saw: {event: wheeled, to: left}
      why: You wheeled left, and the green arrow points to the right.
  arrow: true
  hide: rowing
  opening: {wheel: r, angle: 20}
  solution: {wheel: r, angle: 90}
  mistake: {wheel: r, angle: 20}
