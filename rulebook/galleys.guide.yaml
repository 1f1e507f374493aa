# "At the table": a first game with real models, one step a screen. See docs/chapters.md.
fleets:
- 2
steps:
- id: goal
  stage: Before you start
  title: What you are playing
  picture: galleys/figures/first-ram
  text: |
    Two fleets of rowing ships try to ram each other, best of all in the side.

    Every ship has a worth. When your fleet has lost half its total worth, you lose (G8.1).
- id: kit
  stage: Before you start
  title: What you need
  text: |
    - Four model ships each, on bases <data value="base_width" data-unit="cm">4 cm</data> wide and <data value="base_depth" data-unit="cm">8 cm</data> long. Pieces of card will do.
    - A tape measure, ten dice, paper and a pencil.
    - Some counters, to mark ships whose crews are in confusion.
    - A table <span data-when="own_table=false"><data value="small_table" data-unit="cm">80 cm</data> square</span><span data-when="own_table=true" hidden="hidden">of <data value="table_width" data-unit="cm">80 cm</data> by <data value="table_height" data-unit="cm">80 cm</data></span>. Leave out land for your first game.
- id: fleets
  stage: Setting up
  title: Write down your fleet
  text: |
    For this first game, each of you has four ships of one type, the **triremis**, with crews of grade B. Write a line for each ship:

    - strength (VBU) **<data value="vbu_triremis">3</data>**
    - move **<data value="rate_triremis" data-unit="cm">8 cm</data>**
    - ramming bonus (I) **<data value="impetus_triremis">2</data>**
    - **one** marine, a soldier for boarding

    Mark one ship as your **flagship**. It carries your leader, whose bonus is +1. It is worth <data value="flagship_vd">4</data> and each of the others <data value="vd_triremis">2</data>, so you lose when you have lost 5.
- id: deploy
  stage: Setting up
  title: Put the ships on the table
  text: |
    Sit at opposite edges. Each roll two dice: the higher is the **defender** (G2.1). Roll again on a tie.

    The defender sets out three ships, within <data value="deployment_depth" data-unit="cm">25 cm</data> of their own edge, facing any way. The other player sets out all four in the same way. Then the defender adds the last one (G2.7).

    Leave a ship's width between your ships, so that they can turn.
- id: first
  stage: Turn 1
  title: Who goes first?
  text: |
    Each roll two dice and add your leader's bonus. Roll again on a tie.

    The higher player uses all their ships, finishing with one before starting the next. Then the other player does (G3.1).
- id: move
  stage: Turn 1
  title: Move a ship
  picture: galleys/figures/wheeling
  text: |
    Row straight ahead up to <data value="rate_triremis" data-unit="cm">8 cm</data>, <span data-when="wheel_and_advance=false">**or** turn, but not both.</span><span data-when="wheel_and_advance=true" hidden="hidden">or turn first and row what is left.</span> <span data-when="must_move=true">Every ship must move at least <data value="least_move" data-unit="cm">1 cm</data>.</span><span data-when="must_move=false" hidden="hidden">A ship may also stay still.</span>

    To turn, hold one front corner still and swing the base round it, by up to <data value="wheel">90</data>°. The other front corner may travel no farther than the ship's move. This is a **wheel** (G4.3).
- id: further
  stage: Turn 1
  title: Try for another move
  text: |
    The same ship may move again, but first roll a die. It needs **<data value="pass_b">4</data> or more** for its second move, and 1 more for each move after that (G3.4).

    Add 1 to the die if it is the flagship. Take 1 off if it is over <data value="radius_average" data-unit="cm">30 cm</data> from the flagship (G3.2).

    If it fails, it still makes that move, and any ram or boarding. Only then is it **disordered**: put a counter on it. It makes no more moves (G3.5).
- id: limits
  stage: Turn 1
  title: What stops a ship
  text: |
    - You may not wheel if any part of your base is in the strip <data value="zone_depth" data-unit="cm">5 cm</data> long straight ahead of an enemy, unless that enemy is disordered or stuck after a ram (G4.4).
    - A wheel stops when it meets a ship. That is not a ram (G4.3).
    - The table's edge stops a ship, with no damage (G4.6).
    - A ship that rows into a friend rams it (G6.4).
    - A ship with no way to move may stay still, or back away and be disordered (G4.6).
- id: others
  stage: Turn 1
  title: Move all the other ships
  text: |
    Do the same with each of your ships. Then the other player moves all theirs.

    If a ship rows into another, go on to "Ram". If not, that ends turn 1.
- id: rally
  stage: Turn 2
  title: Roll for first, and rally
  text: |
    Roll again to see who goes first.

    A disordered ship starts by rolling a die, with 1 added or taken off as before. On **<data value="pass_b">4</data> or more**, take its counter off (G3.3).

    While it is disordered, it makes only one move and rolls one die fewer in a ram or a boarding, but always at least one (G5.5).

    If your flagship is lost, your leader's bonus is lost too, and all your ships take 1 off the die to rally or to move again (G3.5).
- id: ram
  stage: Turn 2
  title: Ram
  picture: galleys/figures/ramming
  text: |
    Row straight until your front touches an enemy. Roll a die for each point of your strength, and <data value="impetus_triremis">2</data> more if your ship is undamaged and rowed at least <data value="least_run" data-unit="cm">1 cm</data> in this move (G6.2).

    **Every 6 is a hit, and so is every pair of 5s** (G5.1). The enemy does not strike back, and your ship moves no more.
- id: test
  stage: Turn 2
  title: The ship that was hit rolls
  text: |
    With no hits, it does not roll. Otherwise, start from its strength and subtract the hits. Subtract 1 more if it is disordered, and add 1 if it is the flagship. The result is never less than 1 (G5.2). It rolls one die.

    - **No higher than that:** it is disordered. If it was already, it loses 1 strength.
    - **Higher, or a <data value="always_fails">6</data>:** it is disordered, and loses the difference, at least 1 (G5.3).

    At strength 0 it sinks. Once damaged, it moves half as far.
- id: side
  stage: Turn 2
  title: 'Better: ram its side'
  picture: galleys/figures/periplous
  text: |
    Strike an enemy's side or rear, without crossing the strip ahead of it in this move, and your ramming bonus is doubled. The enemy is disordered before you roll, even if you then miss. A front corner does not count.

    <span data-when="periplous_sinks=true">If it then fails its roll, it sinks at once</span><span data-when="periplous_sinks=false" hidden="hidden">If it then fails its roll, it takes the usual losses</span> (G6.8).
- id: board
  stage: Turn 2
  title: Board
  picture: galleys/figures/boarding
  text: |
    If the enemy still floats, the two ships are stuck. A ship with a marine may **board**: the rammer at once, or either ship when it is next used. Both roll together, one die for each point of strength and each marine. <span data-when="boarding_losses=cohesion">Each ship that is hit rolls as after a ram.</span><span data-when="boarding_losses=hits" hidden="hidden">Each hit costs 1 strength.</span> At 0 a ship is captured (G7.3). If both fall to 0, the one that boarded wins, and keeps the strength that it had before this roll (G7.5).
- id: stuck
  stage: Turn 2
  title: Fight on, or back away
  text: |
    Ships in a boarding fight again each time that either is used. Other stuck ships may do nothing (G7.12).

    In place of that, a stuck ship may back straight away, from <data value="least_move" data-unit="cm">1 cm</data> up to half its move. It is then free and disordered, and does nothing more (G4.8).

    A ship is also free when no other ship holds it. Two friends come free at the end of the turn.
- id: crowd
  stage: Turn 2
  title: Several against one
  text: |
    Up to <data value="most_boarders">three</data> ships may board one enemy. They fight together, once in each player's part of the turn (G7.10).

    <span data-when="support_dice=full">Each ship rolls all its dice.</span><span data-when="support_dice=half" hidden="hidden">The first to board rolls all its dice, and the others half, rounded up.</span> Each counts its own hits, and you add them up. Only the first to board takes the enemy's hits.

    You may also ram a ship that is in a boarding. If it sinks, the ships that it was fighting lose their marines (G7.8).
- id: score
  stage: The rest of the game
  title: Play on, and find the winner
  text: |
    At the end of each turn, add up the worth of the ships that you have lost. A captured ship counts <data value="capture_bonus">1</data> more. At 5 or more your fleet **breaks**, and you lose (G8.1). <span data-when="both_break=draw">If both break, it is a draw.</span><span data-when="both_break=share" hidden="hidden">If both break, whoever has lost less wins.</span>

    If neither has broken after turn <data value="turns">12</data>, whoever has lost less wins. Equal losses are a draw (G8.3).

    Next time, add land, columns and [a fleet of your own](galleys.ipynb#G9). If a question comes up, type it in the search box above.
