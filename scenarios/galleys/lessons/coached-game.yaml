format: 1
game: galleys
kind: position
name: Your first game
notes: Three ships a side, for at most {turns} turns. Sink or capture half of the blue fleet, counted in VD.

table: {width: 64, height: 64}
house_rules: {turns: 6}
fleets:
  - name: Red
    ships:
      - {id: r1, type: biremis, at: [19, 15]}
      - {id: r2, type: triremis, at: [30, 15], flagship: true}
      - {id: r3, type: triremis, at: [41, 15], marines: 2}
  - name: Blue
    ships:
      - {id: b1, type: triremis, at: [23, 49], heading: 180}
      - {id: b2, type: triremis, at: [34, 49], heading: 180, flagship: true}
      - {id: b3, type: biremis, at: [45, 49], heading: 180}
progress: {phase: orders, first: 1, side: 1}

lesson:
  rule: G8.1
  goal:
    - saw: {event: game_over}
      say: Play the game to its end
  learned: You now know enough to play at the table. A full game has more ships, and you choose them yourself.
  coach:
    - when: may-evade
      rule: G4.9
      say: >-
        Your biremis is about to be rammed, and it is small enough to evade. Choose the way that has clear
        water.
    - when: may-board
      rule: G7.3
      say: Your ram has locked the two ships together. Board if you have marines and more dice than the enemy.
    - when: moving
      rule: G3.1
      say: >-
        Three ships a side: break the blue fleet within {turns} turns. Drag a ship, then press the big button.
        Keep your ships close together.
    - when: moved
      rule: G3.4
      say: >-
        You may finish, or risk another move. A failed test disorders the ship, so push the crew only for a
        good ram.
    - when: may-ram
      rule: G6.8
      say: >-
        One of your ships can reach an enemy. Read the odds first. A ram in the side is worth far more than
        one in the front.
    - when: locked
      rule: G4.7
      say: >-
        A locked ship cannot row on. It can board, stay or back off. Meanwhile the enemy's side is open to
        your other ships.
    - when: disordered
      rule: G3.3
      say: >-
        A disordered ship rolls one die fewer and makes only one move. It tries to rally before its order,
        which costs nothing.
    - when: in-zone
      rule: G4.4
      say: One of your ships is in the zone just ahead of an enemy. It may not wheel there.
    - when: second-ship
      rule: G4.2
      say: Now the next ship. Tap any that has a gold dot. {must_move}
    - when: damaged
      rule: G1.5
      say: A damaged ship rows at half speed and has no impetus. Let a fresh ship make the next ram.
    - when: sinking
      rule: G8.1
      say: A ship has been lost. A fleet breaks when half its VD has gone. The count is below, under the log.
    - when: last-turn
      rule: G8.3
      say: This is the last turn. If no fleet breaks, the one that has lost the smaller share wins.
    - when: second-turn
      rule: G3.1
      say: >-
        The sides roll again for each turn, so the enemy may move twice in a row. Do not leave your side open
        to it.
  turns: 6
