format: 1
game: amiraux
kind: position
name: Your first game
notes: >-
  A short game of {turns} turns. You sail all three red ships. Sink the blue fleet, or end with the better
  score.

table: {width: 36, height: 36}
house_rules: {turns: 4}
fleets:
  - name: Red
    hand: [repair, salvo]
    ships:
      - {id: rc, type: caravel, at: [6, 5], heading: 15}
      - {id: rf, type: frigate, at: [12, 7], heading: 15}
      - {id: rg, type: galleon, at: [18, 5], heading: 15}
  - name: Blue
    hand: []
    ships:
      - {id: bc, type: caravel, at: [30, 31], heading: 195}
      - {id: bf, type: frigate, at: [24, 29], heading: 195}
      - {id: bg, type: galleon, at: [18, 31], heading: 195}
phase: discussion

lesson:
  rule: A10.2
  goal:
    - saw: {event: over}
      say: Play the game to its end
  learned: You now know enough to take a ship at the table. {scoring}
  coach:
    - when: powers
      rule: A3.2
      say: >-
        A short game of {turns} turns, in which you sail all three red ships. First the admiral may give each
        ship a secret power. A captain may give none.
    - when: may-collide
      rule: A5.5
      say: >-
        A friend or the table's edge is ahead. Running into either costs {collision_damage} structure, and you
        cannot stop. Turn now, or sail slowly.
    - when: may-board
      rule: A7.1
      say: >-
        This ship can board. Compare the two ships' structure first: the stronger crew nearly always wins, and
        there is no way out.
    - when: may-ram
      rule: A5.1
      say: >-
        An enemy is straight ahead, within reach. A long run does {heavy_ram} damage, but a good shot often
        does more.
    - when: moving
      rule: A4.1
      say: >-
        Drag the marked ship, then press the big button. Try to end with its side towards where an enemy will
        be.
    - when: firing
      rule: A6.2
      say: >-
        Fire with every arc that you can. Aim at one ship until it sinks. Even a sinking ship still fires this
        turn.
    - when: card
      rule: A8.1
      say: >-
        This ship holds a power. Read it: the big button plays it if this is its moment.
    - when: second-ship
      rule: A3.4
      say: >-
        {moving_order} At the table, this ship's captain now moves it with no advice from the others.
    - when: locked
      rule: A7.3
      say: >-
        One of your ships is locked in a boarding. It cannot move, but it can still fire, and so can its
        friends.
    - when: last-turn
      rule: A10.2
      say: This is the last turn. {scoring} Finish off a weak enemy if you can.
    - when: sinking
      rule: A10.4
      say: >-
        A ship has sunk. The enemy that did the last damage scores for it: {trophy_caravel} for a caravel,
        {trophy_galleon} for a galleon, {trophy_frigate} for a frigate.
    - when: damaged
      rule: A6.4
      say: >-
        You have taken damage. Arcs are narrow, so the safest water is off an enemy's corners. Keep your
        weakest ship there.
  turns: 4
