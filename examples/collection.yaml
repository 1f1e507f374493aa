format: 1
kind: collection
name: The Punic Wars evening
notes: >-
  An example of a club's collection. Solve the **two puzzles**, read how one game went, and then fight *Cape
  Ecnomus* yourselves.
revision: 1
items:
  - format: 1
    game: galleys
    name: Cape Ecnomus
    notes: |-
      **256 BC, off the south coast of Sicily.** Rome is carrying an army to Africa, and Carthage bars the way.
      - Rome sails in a *wedge*, with the corvus on its big ships.
      - Carthage waits in one long line, with more ships and better oarsmen.
    terrain:
      - kind: coast
        name: Cape Ecnomus
        outline: [[80, 0], [80, 80], [76, 80], [74, 70], [75, 60], [72, 51], [66, 45], [63, 40], [65, 35],
                  [72, 30], [75, 20], [74, 9], [76, 0]]
    points: 200
    fleets:
      - name: Rome
        notes: |-
          **Keep the wedge together.** Their centre will give way to draw you on.
          1. Offer only your bows.
          2. Board whatever you touch.
        list: rome-first-punic
        edge: south
        leader: 4
        ships:
          - {id: r1, type: quinqueremis, marines: 4, flagship: true, at: [40, 21], heading: 0}
          - {id: r2, type: quinqueremis, marines: 1, at: [34, 18], heading: 0}
          - {id: r3, type: quinqueremis, marines: 1, at: [46, 18], heading: 0}
          - {id: r4, type: quinqueremis, marines: 1, at: [28, 15], heading: 0}
          - {id: r5, type: quadriremis, marines: 1, at: [52, 15], heading: 0}
          - {id: r6, type: triremis, at: [22, 12], heading: 0}
          - {id: r7, type: biremis, at: [58, 12], heading: 0}
      - name: Carthage
        notes: |-
          **Do not meet the wedge head on.**
          1. Hold your centre back, and let them come.
          2. Send both wings round, and ram *from the side*.
        list: carthage
        edge: north
        leader: 1
        command: average
        ships:
          - {id: c1, type: quinqueremis, marines: 2, flagship: true, at: [38, 63], heading: 180}
          - {id: c2, type: quinqueremis, marines: 1, at: [45, 63], heading: 180}
          - {id: c3, type: quinqueremis, at: [31, 63], heading: 180}
          - {id: c4, type: quinqueremis, at: [52, 61], heading: 180}
          - {id: c5, type: quadriremis, marines: 1, at: [24, 61], heading: 180}
          - {id: c6, type: quadriremis, marines: 1, at: [59, 59], heading: 180}
          - {id: c7, type: triremis, at: [17, 59], heading: 180}
          - {id: c8, type: triremis, at: [65, 59], heading: 180}
  - format: 1
    game: galleys
    kind: position
    name: The wings close
    notes: >-
      The Roman wedge has rowed past your wing. Only one of your galleys can reach a side. Sink a Roman ship with
      one ram.
    fleets:
      - name: Carthage
        list: carthage
        edge: south
        leader: 1
        ships:
          - {id: c1, type: quinqueremis, at: [40, 52], heading: 180}
          - {id: c2, type: triremis, at: [60, 36], heading: 270}
      - name: Rome
        list: rome-first-punic
        edge: north
        leader: 1
        ships:
          - {id: r1, type: quinqueremis, at: [40, 40], heading: 0}
          - {id: r2, type: quadriremis, at: [47, 36], heading: 0}
          - {id: r3, type: quadriremis, at: [33, 36], heading: 0}
    lesson:
      rule: G6.8
      goal: [{ship: [r2], is: sunk, say: Sink the Roman ship on the right of the wedge}]
      orders: 1
      hint: Your biggest ship faces nothing but bows. Try the small one.
      learned: >-
        A wedge is strong only at its point. A small ship that strikes a side can sink a larger one outright.
      misses:
        - {saw: [{event: [ram], ship: [c1]}], why: "You met the wedge head on, as Rome hoped you would."}
        - {never: [{event: [ram]}], why: You rammed nothing. Row until your bow touches the enemy.}
      dice: [[2, 6, 3, 4, 1, 2, 3], [5]]
      hide: [wheels]
      solution: [{move: c2, distance: 8}]
      mistake: [{move: c1, distance: 6}]
  - format: 1
    game: galleys
    kind: position
    name: The consul's marines
    notes: >-
      Two of your ships are held fast to the enemy, and only one can board now. Capture a Carthaginian in one
      round.
    fleets:
      - name: Rome
        list: rome-first-punic
        edge: south
        leader: 1
        ships:
          - {id: r1, type: quadriremis, marines: 3, at: [35, 34], heading: 0}
          - {id: r2, type: quinqueremis, marines: 1, at: [46, 34], heading: 0, vbu: 2}
      - name: Carthage
        list: carthage
        edge: north
        leader: 1
        ships:
          - {id: c1, type: triremis, at: [35, 42], heading: 180}
          - {id: c2, type: triremis, at: [46, 42], heading: 180}
    locked: [[r1, c1], [r2, c2]]
    lesson:
      rule: G7.6
      goal: [{saw: [{event: [captured], ship: [c1, c2]}], say: Capture a ship in one round}]
      orders: 1
      hint: Count marines and VBU, and not the size of the hull.
      learned: >-
        The corvus doubles the marines as well as the VBU. A fresh ship full of soldiers beats a bigger one that
        is battered.
      misses:
        - saw: [{event: [hits], ship: [r2]}]
          why: That ship is the larger, but it is damaged and has only one marine.
        - {never: [{event: [hits]}], why: "You did not fight. Tap a ship, and have it board."}
      dice: [[2, 4, 3, 1, 2, 4, 6, 3, 6, 1, 2, 6, 4, 3], [4, 1, 3], [5]]
      solution: [{fight: [r1, c1]}]
      mistake: [{fight: [r2, c2]}]
  - format: 1
    game: galleys
    kind: game
    name: How the wedge held
    notes: One game of Cape Ecnomus, with the computer commanding both fleets.
    terrain:
      - kind: coast
        name: Cape Ecnomus
        outline: [[80, 0], [80, 80], [76, 80], [74, 70], [75, 60], [72, 51], [66, 45], [63, 40], [65, 35],
                  [72, 30], [75, 20], [74, 9], [76, 0]]
    points: 200
    fleets:
      - name: Rome
        notes: |-
          **Keep the wedge together.** Their centre will give way to draw you on.
          1. Offer only your bows.
          2. Board whatever you touch.
        list: rome-first-punic
        edge: south
        leader: 4
        ships:
          - {id: r1, type: quinqueremis, marines: 4, flagship: true, at: [40, 21], heading: 0}
          - {id: r2, type: quinqueremis, marines: 1, at: [34, 18], heading: 0}
          - {id: r3, type: quinqueremis, marines: 1, at: [46, 18], heading: 0}
          - {id: r4, type: quinqueremis, marines: 1, at: [28, 15], heading: 0}
          - {id: r5, type: quadriremis, marines: 1, at: [52, 15], heading: 0}
          - {id: r6, type: triremis, at: [22, 12], heading: 0}
          - {id: r7, type: biremis, at: [58, 12], heading: 0}
      - name: Carthage
        notes: |-
          **Do not meet the wedge head on.**
          1. Hold your centre back, and let them come.
          2. Send both wings round, and ram *from the side*.
        list: carthage
        edge: north
        leader: 1
        command: average
        ships:
          - {id: c1, type: quinqueremis, marines: 2, flagship: true, at: [38, 63], heading: 180}
          - {id: c2, type: quinqueremis, marines: 1, at: [45, 63], heading: 180}
          - {id: c3, type: quinqueremis, at: [31, 63], heading: 180}
          - {id: c4, type: quinqueremis, at: [52, 61], heading: 180}
          - {id: c5, type: quadriremis, marines: 1, at: [24, 61], heading: 180}
          - {id: c6, type: quadriremis, marines: 1, at: [59, 59], heading: 180}
          - {id: c7, type: triremis, at: [17, 59], heading: 180}
          - {id: c8, type: triremis, at: [65, 59], heading: 180}
    steps:
      - {roll: "off", dice: [4, 4, 6, 1]}
      - {move: r1, distance: 6}
      - {hold: r1}
      - {move: r3, distance: 6}
      - {hold: r3}
      - {move: r2, distance: 6}
      - {hold: r2}
      - {move: r5, distance: 6}
      - {hold: r5}
      - {move: r4, distance: 6}
      - {hold: r4}
      - {move: r7, distance: 8}
      - {hold: r7}
      - {move: r6, distance: 8}
      - {hold: r6}
      - {move: c1, distance: 8}
      - {hold: c1}
      - {move: c4, distance: 8}
      - {hold: c4}
      - {move: c2, distance: 8}
      - {hold: c2}
      - {move: c3, distance: 8}
      - {hold: c3}
      - {move: c6, distance: 8}
      - {move: c6, distance: 6.75, dice: [5]}
      - {hold: c6}
      - {move: c5, distance: 8}
      - {hold: c5}
      - {move: c7, distance: 8}
      - {hold: c7}
      - {wheel: c8, angle: 25}
      - {hold: c8}
      - {roll: "off", dice: [4, 1, 4, 5]}
      - {move: c6, distance: 4}
      - {hold: c6}
      - {move: c1, distance: 1}
      - {hold: c1}
      - {wheel: c2, angle: 15}
      - {hold: c2}
      - {wheel: c4, angle: 29}
      - {hold: c4}
      - {move: c3, distance: 1}
      - {hold: c3}
      - {move: c5, distance: 4}
      - {hold: c5}
      - {move: c7, distance: 4}
      - {hold: c7}
      - {move: c8, distance: 8}
      - {hold: c8}
      - {move: r7, distance: 8}
      - {move: r7, distance: 4.2505, dice: [4, 3, 3, 1]}
      - {move: r5, distance: 6}
      - {hold: r5}
      - {move: r3, distance: 6}
      - {hold: r3}
      - {move: r1, distance: 3}
      - {hold: r1}
      - {wheel: r2, angle: -32}
      - {hold: r2}
      - {move: r6, distance: 4.75}
      - {hold: r6}
      - {move: r4, distance: 6}
      - {hold: r4}
      - {roll: "off", dice: [6, 5, 5, 4]}
      - {wheel: r5, angle: 19}
      - {hold: r5}
      - {wheel: r3, angle: 15}
      - {hold: r3}
      - {move: r1, distance: 1}
      - {hold: r1}
      - {wheel: r4, angle: -15}
      - {hold: r4}
      - {move: r6, distance: 4}
      - {hold: r6}
      - {wheel: r2, angle: 15}
      - {hold: r2}
      - {rally: r7, dice: [4]}
      - {move: r7, distance: -4}
      - {move: c6, distance: 4.0005, dice: [5, 2, 4, 3, 1, 5, 6], caption: "**First blood to Carthage.** The little bireme at the tail of the wedge is rammed on the bow, and sinks."}
      - {wheel: c7, angle: -35}
      - {hold: c7}
      - {move: c5, distance: 8}
      - {move: c5, distance: 4.2505, dice: [4, 1, 4, 6, 2, 3, 6, 6], caption: The trireme on the other wing goes the same way. Both ends of the wedge are now open.}
      - {move: c4, distance: 1.84}
      - {hold: c4}
      - {move: c1, distance: 2.75}
      - {hold: c1}
      - {move: c2, distance: 3.46}
      - {hold: c2}
      - {move: c3, distance: 5.71}
      - {hold: c3}
      - {move: c8, distance: 5.3}
      - {hold: c8}
      - {roll: "off", dice: [2, 2, 6, 3]}
      - {move: c5, distance: 4}
      - {hold: c5}
      - {move: c6, distance: 8}
      - {wheel: c6, angle: 90, dice: [6]}
      - {move: c6, distance: 5.324711389705244, dice: [1, 2, 2, 1, 2, 6, 2, 6, 2, 2], caption: "A *periplous*: the quadrireme that sank the bireme comes round behind a Roman quadrireme, and sinks it outright. Rome is three ships down."}
      - {wheel: c3, angle: -28}
      - {move: c3, distance: 8, dice: [1]}
      - {move: c1, distance: 8}
      - {hold: c1}
      - {move: c2, distance: 4}
      - {hold: c2}
      - {wheel: c4, angle: -15}
      - {hold: c4}
      - {wheel: c8, angle: 20}
      - {move: c8, distance: 8, dice: [1]}
      - {move: c7, distance: 1.59}
      - {hold: c7}
      - {move: r4, distance: 0.0005, dice: [5, 5, 2, 2, 5, 5]}
      - {move: r1, distance: 4.2505, dice: [6, 3, 3, 2, 1, 6, 5, 4, 1]}
      - {fight: [r1, c1], dice: [4, 6, 3, 6, 4, 2, 3, 6, 4, 4, 6, 4, 2, 1, 5, 2, 1, 4, 3, 1, 4, 5, 1, 1, 5], caption: "But the point of the wedge has reached the enemy's flagship. The corvus drops, and Rome rolls **18 dice** against 6."}
      - {move: r3, distance: 3}
      - {hold: r3}
      - {move: r2, distance: 5.634803140417536, dice: [2, 4, 4, 2, 4, 4, 1, 5]}
      - {fight: [r2, c3], dice: [5, 3, 2, 5, 1, 1, 4, 5, 5, 5, 1, 6, 4, 1, 4, 4, 4]}
      - {roll: "off", dice: [5, 2, 2, 5]}
      - {move: r3, distance: 6}
      - {move: r3, distance: 3.184184140045415, dice: [3, 1, 2, 2, 3, 5, 2, 2, 1]}
      - {fight: [r3, c4], dice: [2, 6, 2, 5, 5, 3, 1, 3, 3, 6, 6, 4, 2, 3, 6, 2, 1, 5, 3]}
      - {move: r4, distance: 3}
      - {hold: r4}
      - {fight: [r1, c1], dice: [3, 2, 2, 3, 5, 4, 6, 3, 2, 1, 1, 5], caption: Carthage's flagship is captured.}
      - {fight: [r2, c3], dice: [2, 3, 5, 4, 1, 3, 2]}
      - {move: c2, distance: 4.1489475039990795, dice: [5, 4, 6, 1, 3, 6, 2, 3, 3]}
      - {fight: [c2, r1], dice: [5, 3, 2, 6, 4, 2, 6, 2, 5, 1, 5, 4, 1, 2, 3, 6, 5, 1, 4, 3, 4, 3, 3, 5]}
      - {rally: c8, dice: [6]}
      - {wheel: c8, angle: 90}
      - {move: c8, distance: 2.398569289134828, dice: [3, 2, 3, 1, 2, 5, 4, 2]}
      - {wheel: c7, angle: -23}
      - {hold: c7}
      - {rally: c6, dice: [4]}
      - {wheel: c6, angle: 50}
      - {rally: c4, dice: [6]}
      - {fight: [c4, r3], dice: [6, 1, 5, 5, 4, 6, 1, 6, 6]}
      - {rally: c3, dice: [2]}
      - {move: c3, distance: -2, caption: "Carthage breaks at the end of turn 5.\n- Its wings won their fight.\n- Its centre stood to be boarded, and that lost the day."}
