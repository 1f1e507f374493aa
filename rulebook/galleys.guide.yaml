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

    Mark one ship as your **flagship**. She carries your leader, whose bonus is +1. She is worth <data value="flagship_vd">4</data> and each of the others <data value="vd_triremis">2</data>, so you lose when you have lost 5.
- id: deploy
  stage: Setting up
  title: Put the ships on the table
  text: |
    Sit at opposite edges. Each roll two dice: the higher is the **defender** (G2.1).

    The defender sets out three ships, within <data value="deployment_depth" data-unit="cm">25 cm</data> of their own edge. The other player sets out all four in the same way. Then the defender adds the last one (G2.7).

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
    Row straight ahead up to <data value="rate_triremis" data-unit="cm">8 cm</data>, <span data-when="wheel_and_advance=false">**or** turn, but not both.</span><span data-when="wheel_and_advance=true" hidden="hidden">or turn first and row what is left.</span> <span data-when="must_move=true">Every ship must move.</span><span data-when="must_move=false" hidden="hidden">A ship may also stay still.</span>

    To turn, hold one front corner still and swing the base round it, by up to <data value="wheel">90</data>°. Measure the path of the other front corner. This is a **wheel** (G4.3).
- id: further
  stage: Turn 1
  title: Try for another move
  text: |
    The same ship may move again, but first roll a die. She needs **<data value="pass_b">4</data> or more** for her second move, and 1 more for each move after that (G3.4).

    Add 1 to the die if she is the flagship. Take 1 off if she is over <data value="radius_average" data-unit="cm">30 cm</data> from the flagship (G3.2).

    If she fails, she still makes that move. Then she stops, and is **disordered**: put a counter on her.
- id: others
  stage: Turn 1
  title: Move all the other ships
  text: |
    Do the same with each of your ships. Then the other player moves all theirs.

    Take care: a ship that runs into a friend rams her (G6.4). And you may not wheel in the strip <data value="zone_depth" data-unit="cm">5 cm</data> long straight ahead of an enemy (G4.4).

    If a ship reaches an enemy, go on to "Ram". If not, that ends turn 1.
- id: rally
  stage: Turn 2
  title: Roll for first, and rally
  text: |
    Roll again to see who goes first.

    A disordered ship starts by rolling a die, with 1 added or taken off as before. On **<data value="pass_b">4</data> or more**, take her counter off (G3.3).

    While she is disordered, she makes only one move and rolls one die fewer.
- id: ram
  stage: Turn 2
  title: Ram
  picture: galleys/figures/ramming
  text: |
    Row straight until your front touches an enemy. Roll a die for each point of your strength, and <data value="impetus_triremis">2</data> more if your ship is undamaged (G6.2).

    **Every 6 is a hit, and so is every pair of 5s** (G5.1). She does not strike back.
- id: test
  stage: Turn 2
  title: The ship that was hit rolls
  text: |
    Take the hits from her strength. Take 1 more if she is disordered, and add 1 if she is the flagship. The result is never less than 1 (G5.2). She rolls one die.

    - **No higher than that:** she is disordered. If she was already, she loses 1 strength.
    - **Higher, or a <data value="always_fails">6</data>:** she is disordered, and loses the difference, at least 1 (G5.3).

    At strength 0 she sinks. Once damaged, she moves half as far.
- id: side
  stage: Turn 2
  title: 'Better: ram her side'
  picture: galleys/figures/periplous
  text: |
    Strike her side or her rear, without crossing the strip ahead of her, and your ramming bonus is doubled. She is disordered before you roll.

    <span data-when="periplous_sinks=true">If she then fails her roll, she sinks at once</span><span data-when="periplous_sinks=false" hidden="hidden">If she then fails her roll, she takes the usual losses</span> (G6.8).
- id: board
  stage: Turn 2
  title: Board, or back away
  picture: galleys/figures/boarding
  text: |
    If she still floats, the two ships are stuck. You may **board** at once: both roll dice for their strength and their marines. <span data-when="boarding_losses=cohesion">Each ship that is hit rolls as after a ram.</span><span data-when="boarding_losses=hits" hidden="hidden">Each hit costs 1 strength.</span> At 0 she is captured (G7.3).

    They fight again each time either is used. Or she may back away by up to half her move, and is disordered (G4.8).
- id: score
  stage: The rest of the game
  title: Play on, and find the winner
  text: |
    At the end of each turn, add up the worth of the ships that you have lost. A captured ship counts <data value="capture_bonus">1</data> more. At 5 or more your fleet **breaks**, and you lose (G8.1).

    If neither has broken after turn <data value="turns">12</data>, whoever has lost less wins (G8.3).

    Next time, add land, columns and [a fleet of your own](galleys.ipynb#G9). If a question comes up, type it in the search box above.
