# "At the table": a first game with real models, one step a screen. See docs/chapters.md.
fleets:
- 2
- 3
- 4
steps:
- id: goal
  stage: Before you start
  title: What you are playing
  picture: amiraux/figures/three-ships
  text: |
    Each team has a fleet of three ships. You sail, shoot and fight until only one fleet is left.

    If several are left after turn <data value="turns">8</data>, <span data-when="scoring=sum">the best score wins</span><span data-when="scoring=ranked" hidden="hidden">the fleet with the most strength left wins</span> (A10.3).
- id: kit
  stage: Before you start
  title: What you need
  text: |
    - Three model ships for each fleet: a small **caravel**, a **galleon** and a big **frigate**.
    - A tape measure, six dice, and paper and a pencil for each ship.
    - A card wedge of <data value="arc">15</data>° for aiming, and one of <data value="turn_angle">30</data>° for turning.
    - For each fleet, the <data value="powers">ten</data> power cards, and a coin for each ship as its treasure.

    The table kit has the wedges and the cards. Print it from [the builder](build.ipynb).
- id: crews
  stage: Setting up
  title: Give everyone a ship
  text: |
    In each team, choose an **admiral**, who sails the frigate. The other two sail the galleon and the caravel. If you are short of people, one person can sail several ships.

    Write down your ship's **structure**: the damage that it can take.

    | Ship | Structure | Speed |
    |---|---|---|
    | Caravel | <data value="structure_caravel">10</data> | <data value="speed_caravel" data-unit="in">10″</data> |
    | Galleon | <data value="structure_galleon">15</data> | <data value="speed_galleon" data-unit="in">8″</data> |
    | Frigate | <data value="structure_frigate">20</data> | <data value="speed_frigate" data-unit="in">6″</data> |

    Give each ship <data value="starting_treasure">one</data> treasure (A9.3).
- id: table
  stage: Setting up
  title: Mark out the sea
  text: |
    Clear a table <span data-when="own_table=false"><data value="table" data-unit="in">48″</data> square</span><span data-when="own_table=true" hidden="hidden">of <data value="table_width" data-unit="in">48″</data> by <data value="table_height" data-unit="in">48″</data></span>, and put a die at its centre. Call one edge north.

    The edges are rocks: a ship that hits one is damaged (A2.2). Leave out islands for your first game.
- id: seats
  stage: Setting up
  title: Place the two frigates
  fleets:
  - 2
  picture: amiraux/two-fleets
  text: |
    Choose the seats at random. One frigate goes north-west of the centre and the other south-east, each <data value="ring_2" data-unit="in">16″</data> from it.

    Point both at the centre (A2.4).
- id: seats
  stage: Setting up
  title: Place the three frigates
  fleets:
  - 3
  picture: amiraux/three-fleets
  text: |
    Choose the seats at random. Put each frigate <data value="ring_3" data-unit="in">20″</data> from the centre, pointing at it.

    Think of a clock with 12 at the north. They stand at half past 11, half past 3 and half past 7 (A2.4).
- id: seats
  stage: Setting up
  title: Place the four frigates
  fleets:
  - 4
  picture: amiraux/four-fleets
  text: |
    Choose the seats at random. One frigate goes north-west of the centre, one north-east, one south-east and one south-west, each <data value="ring_4" data-unit="in">20″</data> from it.

    Point them all at the centre (A2.4).
- id: escorts
  stage: Setting up
  title: Place the other ships
  text: |
    Put your galleon on the frigate's right and your caravel on its left, each <data value="abeam" data-unit="in">4″</data> from it, centre to centre. All three point the same way (A2.3).

    Take the die off the table. You are ready.
- id: talk
  stage: Turn 1
  title: Talk with your team
  text: |
    Every turn goes: **talk, move, shoot, board** (A3.1).

    Agree now where your ships will go. Guns fire best to the left and the right, so try to point your ship's side at an enemy.

    Once the first ship moves, nobody may say or show where to sail (A3.3). Leave the power cards until turn 2.
- id: first
  stage: Turn 1
  title: Who moves first?
  fleets:
  - 2
  text: |
    <span data-when="first_to_move=caravel">Both caravels move, then both galleons, then both frigates.</span><span data-when="first_to_move=frigate" hidden="hidden">Both frigates move, then both galleons, then both caravels.</span>

    Before each type of ship moves, toss a coin to see whose goes first (A3.5).
- id: first
  stage: Turn 1
  title: Who moves first?
  fleets:
  - 3
  - 4
  text: |
    <span data-when="first_to_move=caravel">All the caravels move, then all the galleons, then all the frigates.</span><span data-when="first_to_move=frigate" hidden="hidden">All the frigates move, then all the galleons, then all the caravels.</span>

    Before each type of ship moves, each fleet that has one rolls a die. The highest goes first, and the others follow clockwise. Roll again on a tie (A3.5).
- id: move
  stage: Turn 1
  title: Move the ships
  picture: amiraux/figures/moving
  text: |
    Sail straight ahead, from half your speed up to all of it (A4.1). A caravel's speed is <data value="speed_caravel" data-unit="in">10″</data>, a galleon's <data value="speed_galleon" data-unit="in">8″</data> and a frigate's <data value="speed_frigate" data-unit="in">6″</data>.

    <span data-when="turns_per_move=1">You may turn once, by up to <data value="turn_angle">30</data>°: at the start, the middle or the end.</span><span data-when="turns_per_move=3" hidden="hidden">You may turn by up to <data value="turn_angle">30</data>° at the start, again in the middle, and again at the end.</span> A ship turns about its centre. Now move every ship, in order.
- id: contact
  stage: Turn 1
  title: Did a ship hit something?
  picture: amiraux/figures/ram-past-half
  text: |
    It stops there, and its move is over.

    - **An enemy** takes <data value="light_ram">1</data> damage, or <data value="heavy_ram">2</data> if you had sailed <span data-when="ram_at_half=1">more than half your speed</span><span data-when="ram_at_half=2" hidden="hidden">half your speed or more</span>. Push it <data value="push" data-unit="in">1″</data>, the way that you were sailing (A5.1).
    - **A friend, land or the edge:** your own ship takes <data value="collision_damage">1</data> damage, and may turn by up to <data value="reorient_angle">30</data>° (A5.5).
- id: crash
  stage: Turn 1
  title: After a crash
  text: |
    - Anything in the way stops a pushed ship. If that is land, the edge or its own friend, it takes <data value="collision_damage">1</data> more damage. A ship in a boarding is never pushed (A5.4).
    - A ship that falls to 0 while the ships are moving sinks at once. It does not fire (A5.7).
    - Do land, the edge or friends block even your shortest move, straight ahead and <data value="turn_angle">30</data>° to each side? Then you may go straight back by up to half your speed, and turn afterwards (A4.6).
- id: aim
  stage: Turn 1
  title: See who can shoot
  picture: amiraux/figures/firing-arcs
  text: |
    Put the tip of the <data value="arc">15</data>° wedge at the middle of your ship's side, pointing straight out. Try the other side, the front and the back too.

    You can shoot at an enemy under the wedge, within <data value="long_range" data-unit="in">16″</data>, if no land or ship is in the way, not even a friend (A6.3). Measure from the tip to the nearest part that is under the wedge and in view.
- id: shoot
  stage: Turn 1
  title: Roll the dice
  text: |
    The fleets fire in a random order. Each side, the front and the back may fire once, at one enemy each.

    | Dice | Each side | Front or back |
    |---|---|---|
    | Frigate | <data value="shots_frigate_port">3</data> | <data value="shots_frigate_bow">2</data> |
    | Other ships | <data value="shots_galleon_port">2</data> | <data value="shots_galleon_bow">1</data> |

    Up to <data value="short_range" data-unit="in">8″</data> away, a die hits on **<data value="short_hit">3</data> or more**. Farther away, it needs **<data value="long_hit">5</data> or more**. A hit takes <data value="hit_damage">1</data> from the target's structure, and a 6 takes <data value="six_damage">2</data> (A6.6).

    A ship shot down to 0 still fires, and sinks when all have fired (A6.2). That ends turn 1.
- id: powers
  stage: Turn 2
  title: Talk, and give out powers
  text: |
    Each admiral may now give one **power** card, face down, to each ship that has none (A8.1). The card says what it does and when to play it.

    <span data-when="powers_return=false">Each power works only once.</span><span data-when="powers_return=true" hidden="hidden">A used power goes back to the admiral.</span> The repair and the salvo are easy ones to start with.

    When a ship sinks, its unused card goes back to the admiral, but a keg explodes (A8.2). When the frigate sinks, the admiral loses the cards in hand (A8.3).

    Agree on your plan. Then stop talking about it.
- id: alongside
  stage: Turn 2
  title: Move, and perhaps board
  picture: amiraux/figures/coming-alongside
  text: |
    Move as before. There is one new choice: say **"I board"**, and sail straight, as little as you like, to end beside an enemy, within <data value="boarding_gap" data-unit="in">0.5″</data> of it and <data value="boarding_angle">30</data>° of parallel (A7.2).

    Lay your ship against it. There must be room, and the straight sides must touch for <data value="boarding_overlap" data-unit="in">1″</data>. This is not a ram. Each takes <data value="boarding_damage">1</data> damage, and neither moves until one sinks (A7.3).
- id: fight
  stage: Turn 2
  title: Shoot, then fight on deck
  picture: amiraux/figures/boarding-fight
  text: |
    Everyone shoots as before, even ships in a boarding.

    Then each ship in a boarding rolls <data value="boarding_dice">2</data> dice and adds its structure. The loser takes the difference as damage (A7.5). The winner takes half as much, rounded down, but never more than the structure that the loser <span data-when="winner_loss_cap=before">had before the roll</span><span data-when="winner_loss_cap=after" hidden="hidden">has left</span> (A7.6). A tie does nothing.

    With several boardings, fight the oldest first (A7.8).
- id: sinking
  stage: Turn 2
  title: When a ship sinks
  text: |
    The enemy fleet that took its last point writes down a **trophy**: <data value="trophy_caravel">2</data> for a caravel, <data value="trophy_galleon">4</data> for a galleon, <data value="trophy_frigate">6</data> for a frigate. Nobody gets one if its own fleet sank it (A10.4).

    If it sank in a boarding, the other ship takes its treasure, unless that ship sank too. In any other sinking, the treasure is lost (A9.3).

    A ship that was held by it in a boarding is free again (A7.8).
- id: score
  stage: The rest of the game
  title: Play on, and find the winner
  text: |
    Keep going: **talk, move, shoot, board.**

    If only one fleet is afloat as a phase ends, it wins. If none is, the most trophy points win. Otherwise stop after turn <data value="turns">8</data>. <span data-when="scoring=sum">Each fleet still afloat adds its structure to its trophies, and the highest total wins</span><span data-when="scoring=ranked" hidden="hidden">The fleet with the most structure left wins, and trophies break a tie</span> (A10.3). If fleets are still equal, the most cards in the admiral's hand wins. After that, they share the win.

    If a question comes up, type it in the search box above. [The rulebook](amiraux.ipynb) has the rest.
