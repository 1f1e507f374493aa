format: 1
game: galleys
kind: position
name: Back off
notes: >-
  After a ram both ships are stuck fast, and the enemy is full of marines. Drag the blue knob backwards to get
  clear.
fleets:
  - name: Red
    ships:
      - {id: r, type: triremis, at: [40, 34]}
  - name: Blue
    ships:
      - {id: b, type: quinqueremis, at: [40, 42], heading: 180, marines: 4}
locked: [[r, b]]
lesson:
  rule: G4.7
  goal:
    - {ship: r, is: free, say: Get free of her}
  orders: 1
  hint: Pull the knob on her bow down the screen, by 1 to 4 cm.
  learned: >-
    Backing off frees a ship but disorders her, so she rolls a die fewer and breaks more easily. She tests to
    rally each time that she is activated.
  misses:
    - why: She is still held, and in Blue's turn nine dice of boarders will come over the side.
  solution: {move: r, distance: -3}
  mistake: {hold: r}
