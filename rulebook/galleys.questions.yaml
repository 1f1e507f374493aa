# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
G1.1:
  answer: A base is <data value="base_width" data-unit="cm">4 cm</data> wide and <data value="base_depth" data-unit="cm">8 cm</data> deep.
  asked:
  - How big is a base?
  - What scale of models do I need?
  - Can I use a different base size?
  - Can I put several ships on one base?
G1.2:
  answer: <span data-when="own_table=false">Use a table <data value="small_table" data-unit="cm">80 cm</data> square for <data value="usual_points">200</data> points, and <data value="large_table" data-unit="cm">120 cm</data> square from <data value="large_from">300</data> points.</span><span data-when="own_table=true" hidden="hidden">The table is <data value="table_width" data-unit="cm">80 cm</data> by <data value="table_height" data-unit="cm">80 cm</data>.</span>
  asked:
  - How big is the table?
  - What size of board do we need?
  - How much space does a game need?
G1.3:
  answer: M is movement, VBU is strength, I is the ramming bonus, D is discipline and VD is worth.
  asked:
  - What does VBU mean?
  - What is VD?
  - What do the letters in a ship's profile stand for?
  - What is the impetus bonus?
  - What are the stats of a ship?
  - What do M, I and D mean?
  - What is a ship's strength?
G1.4:
  answer: S is the number of marines that a ship has room for.
  asked:
  - What does S mean?
  - What is the S value?
G1.5:
  answer: A ship that has lost any VBU moves at half its rate.
  asked:
  - Does a damaged ship move slower?
  - When does a ship count as damaged?
  - How far can I move after taking a loss?
  - I lost one point, is my speed halved?
  - What are the effects of damage?
  - Does losing VBU slow me down?
G1.6:
  answer: Do not round a halved rate, and compare sizes by starting VBU.
  asked:
  - Do I round a halved move up or down?
  - Which ship counts as bigger?
  - Is size the current or the starting strength?
G1.7:
  answer: One U is one centimetre.
  asked:
  - How long is a U?
  - Do we measure in inches or centimetres?
  - Where do I measure the command radius from?
  - What is the unit of distance?
  - How far is 8U?
G1.8:
  answer: <span data-when="own_table=false">Use the small table under <data value="large_from">300</data> points, and the large one from there up.</span><span data-when="own_table=true" hidden="hidden">Use the same table at any number of points.</span>
  asked:
  - Which table for 250 points?
  - When do we use the large table?
G2.1:
  answer: Both roll two dice and add their leader's bonus, and the higher total defends.
  asked:
  - Who is the defender?
  - Who places the terrain?
  - How do we decide who attacks?
  - How do we start a game?
  - What does the defender do?
  - What do we roll before the battle?
G2.2:
  answer: The defender lays a coast on a roll of <data value="first_coast">5</data> or 6, and a second on a <data value="second_coast">6</data>.
  asked:
  - How do I roll for a coast?
  - How many coasts can there be?
  - Where does the coastline go?
G2.3:
  answer: The defender lays an island on a roll of <data value="first_island">5</data> or 6, and each further one on a <data value="later_island">6</data>, up to <data value="most_islands">three</data>.
  asked:
  - How many islands can there be?
  - What do I roll for an island?
  - Is there always terrain?
  - How do we generate terrain?
G2.4:
  answer: A rolled island is <data value="island_least" data-unit="cm">8 cm</data> to <data value="island_most" data-unit="cm">15 cm</data> across, and lies outside both deployment zones.
  asked:
  - How big is an island?
  - Where can I put an island?
  - Can an island go in a deployment zone?
  - How deep is a coast?
  - What if the roll for defender is a tie?
G2.5:
  answer: Set your ships within <data value="deployment_depth" data-unit="cm">25 cm</data> of your own edge.
  asked:
  - Where do I deploy my ships?
  - How deep is the deployment zone?
  - How far in can I set up?
  - Where does my fleet start?
  - How far from my edge can I place ships?
G2.6:
  answer: The whole base must be in the zone, and the ship may face any way.
  asked:
  - Can a ship stick out of the deployment zone?
  - Which way must my ships face at the start?
G2.7:
  answer: The defender deploys first, and may hold back as many ships as the leader's bonus until the attacker has deployed.
  asked:
  - Who sets up first?
  - Can I keep ships in reserve?
  - How many ships can the defender hold back?
  - In what order do we place our ships?
  - Who deploys first, attacker or defender?
  - What does the leader's bonus do in deployment?
G2.8:
  answer: Roll for land only if the scenario says so.
  asked:
  - Do we roll for terrain in a scenario?
  - Can we skip the roll for defender?
G2.9:
  answer: The defender may hold back fewer ships, and a ship with no room in the zone stays out of the battle.
  asked:
  - Do I have to hold ships back?
  - What if my ships do not fit in the zone?
  - Can I deploy touching the coast?
G3.1:
  answer: Each turn both roll two dice and add their leader's bonus, and the higher uses all their ships first.
  asked:
  - Who goes first?
  - How does a turn work?
  - Do we take turns ship by ship?
  - Do we roll initiative every turn?
  - What if the initiative roll is tied?
  - Can I go back to a ship that I already moved?
  - Can the winner choose to go second?
  - What is the turn sequence?
  - Who has the initiative?
  - Do I move all my ships before my opponent?
  - Do we alternate activations?
  - When do I resolve a ram, at once or after all moves?
G3.2:
  answer: 'Roll one die: grade A passes on <data value="pass_a">3</data> or more, B on <data value="pass_b">4</data> and C on <data value="pass_c">5</data>.'
  asked:
  - How do I take a discipline test?
  - What do I need to roll with a grade B crew?
  - What happens if I am out of command range?
  - Does the flagship get a bonus to tests?
  - My ship is too far from the leader
  - What are the modifiers to a discipline test?
  - What do the crew grades do?
  - What does the command radius do?
  - What number passes for grade A or C?
G3.3:
  answer: Pass a discipline test as the ship's activation begins, and it is in good order again.
  asked:
  - How do I get rid of disorder?
  - When can I rally?
  - Can I move after rallying?
  - How does my ship recover?
  - Does disorder go away by itself?
  - How do I remove a disorder marker?
  - What do I roll to rally?
  - How do I get back in good order?
G3.4:
  answer: Every move after the first needs a discipline test, each one harder, and a failure leaves it disordered.
  asked:
  - Can I move more than once?
  - How many moves can a ship make in a turn?
  - What happens if I fail the test for a second move?
  - How can I go faster?
  - Do I still move if I fail?
  - What is the penalty for a third move?
  - Can I make a second move?
  - Do I need to roll to move again?
  - Can I keep moving with the same ship?
  - Is there a limit on extra moves?
G3.5:
  answer: A 1 always fails, a ship that is disordered or has rammed makes no further move, and a lost flagship takes the leader's bonus with it.
  asked:
  - My general died, what happens?
  - What if my flagship is sunk or captured?
  - Can I move again after a ram?
  - Can a disordered ship move twice?
  - Does a 1 always fail?
  - Do I lose the game if I lose my leader?
  - Can I ram twice in one turn?
  - What happens when the admiral is killed?
  - Can a disordered ship move?
  - I failed the test and rammed, am I disordered before the dice?
G3.6:
  answer: A column is in command if any of its ships is, and every disordered ship tries to rally.
  asked:
  - Is a column in command if only one ship is in range?
  - Can a ship join a column after rallying?
  - Is there a penalty for failing to rally?
G4.1:
  answer: A move is no longer than the ship's rate, and a wheel is at most <data value="wheel">90</data>°, or <data value="great_wheel">45</data>° for the giants.
  asked:
  - How far can I turn?
  - How far can a ship move?
  - How many degrees can a deceris wheel?
  - How fast is a trireme?
  - What is the maximum turn?
  - Can I turn right round?
  - What is my movement rate?
  - Can a big ship turn 90 degrees?
  - How sharply can a trireme turn?
  - Can I move less than my full rate?
G4.2:
  answer: <span data-when="wheel_and_advance=false">A move is a straight run or a wheel, not both</span><span data-when="wheel_and_advance=true" hidden="hidden">A move may be a wheel and then a straight run</span>, and <span data-when="must_move=true">a free ship must move.</span><span data-when="must_move=false" hidden="hidden">a ship may stay still.</span>
  asked:
  - Can I turn and move in the same move?
  - Do I have to move every ship?
  - Can I stay where I am?
  - Can I wheel into a ram?
  - Can I turn and then ram?
  - Can I pass with a ship?
  - Can a ship stand still?
  - Can I wheel and then go forward?
  - Is moving compulsory?
  - Can I skip a ship's activation?
G4.3:
  answer: Swing the base round one front corner, and measure how far the other front corner goes.
  asked:
  - How do I turn a ship?
  - How do I measure a wheel?
  - How much movement does turning cost?
  - What is the shortest move allowed?
  - What if I hit a ship while turning?
  - Which corner do I pivot on?
  - What if I have no room to move?
  - How does wheeling work?
  - Can I turn on the spot?
  - Is bumping a ship during a wheel a ram?
  - What is the minimum move?
G4.4:
  answer: You may not wheel in the strip <data value="zone_depth" data-unit="cm">5 cm</data> long in front of an enemy, unless it is disordered or in melee.
  asked:
  - What is the zone of control?
  - Can I turn with an enemy in front of me?
  - How long is the zone of control?
  - Does a disordered ship have a zone of control?
  - Why can I not wheel?
  - An enemy is pointing at me, can I turn away?
  - How wide is the ZoC?
  - What can I do inside an enemy's zone of control?
  - Does a ship in a boarding exert a zone of control?
G4.5:
  answer: A ship that touches a coast or an island sinks.
  asked:
  - What happens if I hit an island?
  - What if I run aground?
  - Can I land on the beach?
  - My ship touched the coast
  - Do I take damage or sink when I touch land?
  - I crashed into the rocks
G4.6:
  answer: Any touch of land sinks a ship, but an open edge of the table only stops it.
  asked:
  - What happens at the edge of the table?
  - Can I row off the board?
  - My stern clipped the island while turning
  - Can I flee from the table?
  - Can a ship leave the table?
  - Does the table edge sink me?
  - Only a corner of my base touched land
G4.7:
  answer: After a ram both ships are stuck until one is lost or backs off, and backing off disorders it.
  asked:
  - What happens to the ships after a ram?
  - Can I move after being rammed?
  - Are the ships stuck together?
  - Can I row backwards?
  - What does stationary mean?
  - Does reversing disorder me?
  - Are we locked after the ram?
  - Can a rammed ship turn or move away?
  - Can a ship go in reverse?
G4.8:
  answer: Row straight backwards, from <data value="least_move" data-unit="cm">1 cm</data> up to half your rate, which frees the ship and ends its activation.
  asked:
  - How do I get free after a ram?
  - How far can I back off?
  - Can I leave a boarding?
  - Can I back up and ram again?
  - Can a stuck ship ram?
  - What if I reverse into another ship?
  - Can I run away from a melee?
  - How do I pull out or disengage?
  - How do I back water?
  - Can I do anything after backing off?
  - Can I retreat from a boarding?
G4.9:
  answer: A moneris or biremis in good order may make one full move, forward or back, to evade a bigger ship.
  asked:
  - Can I dodge a ram?
  - Which ships can evade?
  - Can a trireme evade?
  - Can a disordered ship evade?
  - How far do I move when I evade?
  - Can my small ship get out of the way?
  - Can a bireme avoid being rammed?
  - Can I evade a ship of the same size?
  - In which direction do I evade?
G4.10:
  answer: Evade as soon as the ram is ordered, with no test, once in each attacker's activation.
  asked:
  - Do I need a test to evade?
  - Can I evade twice?
  - What does the attacker do after I evade?
  - When do I declare an evasion?
  - Does evading disorder me?
G4.11:
  answer: You are in a zone if any part of your base is, and you may row straight through it.
  asked:
  - Can I move through an enemy's zone of control?
  - Only my corner is in the zone, does it count?
  - Can a ship move sideways?
  - Does a stuck ship have a zone of control?
G4.12:
  answer: A move that is cut short still counts as your move.
  asked:
  - I was blocked before moving the minimum, does it count?
  - How short can a further move be?
G4.13:
  answer: Grazing the shore sinks a ship, and one that is boxed in may back out, disordered.
  asked:
  - I only grazed the shore, do I sink?
  - I am boxed in, can I back out?
  - I hit land and a ship at the same time
G4.14:
  answer: You can evade only an enemy, and evading does not use up your activation.
  asked:
  - Can I still move after evading?
  - Can I evade a friendly ship?
  - Can a damaged ship evade?
G5.1:
  answer: Every 6 is a hit, and so is every pair of 5s.
  asked:
  - What do I need to roll to hit?
  - Does a single 5 count?
  - How many hits are three fives?
  - How do I count hits?
  - Which dice are hits?
  - Do two fives make a hit?
  - I rolled a 5 and a 6, how many hits?
G5.2:
  answer: A ship's critical number is its VBU less the hits, 1 lower if it is disordered and 1 higher with the leader aboard.
  asked:
  - How do I work out the critical number?
  - Do I test if there were no hits?
  - Does the leader help in a cohesion test?
  - What if the hits are more than my VBU?
  - What number do I need to save?
  - What is the critical number?
  - Does disorder affect the cohesion test?
  - Can the critical number be zero?
G5.3:
  answer: 'Roll one die: above the critical number, the ship loses the difference and is disordered, and a <data value="always_fails">6</data> always fails.'
  asked:
  - How does the cohesion test work?
  - How much damage do I take?
  - I was hit, what do I roll?
  - Do I want to roll high or low?
  - What happens if I fail the cohesion test?
  - How many VBU do I lose?
  - Is a 6 always a failure?
  - How do hits turn into losses?
  - How is damage calculated?
  - What do I roll after being rammed?
  - How does a ship become disordered?
G5.4:
  answer: A ship that passes is disordered, or loses 1 VBU if it was disordered already.
  asked:
  - What happens if I pass the cohesion test?
  - What if I am disordered twice?
  - I am already disordered and get disordered again
  - Do I lose anything when I pass?
  - I passed, am I still disordered?
  - Does a second disorder cause a loss?
G5.5:
  answer: A disordered ship rolls one die fewer.
  asked:
  - What does disorder do?
  - Can a disordered ship ram or fight?
  - How many dice do I lose when disordered?
  - What are the effects of being disordered?
  - What is the penalty for disorder?
  - What does disordered mean?
G6.1:
  answer: Row your front into the target and roll for hits, and the target does not strike back.
  asked:
  - How do I ram?
  - Does the rammed ship fight back?
  - Do I take damage when I ram?
  - What happens in a head-on ram?
  - How do I attack?
  - Can ships shoot arrows or catapults?
  - How does ramming work?
  - Does the target roll any dice against the rammer?
  - Can I ram with my side or stern?
G6.2:
  answer: Roll one die for each point of VBU, and add your I if the ship is undamaged.
  asked:
  - How many dice do I roll for a ram?
  - Do I get the impetus bonus when damaged?
  - How many dice when I hit him in the front?
  - When do I add my I?
  - How do I work out my attack dice?
  - Does a damaged ship roll fewer dice?
  - How many dice does a trireme ram with?
  - When do I lose my impetus?
G6.3:
  answer: You need a run of <data value="least_run" data-unit="cm">1 cm</data> to add your I, and marines add nothing to a ram.
  asked:
  - Do marines add dice to a ram?
  - How long a run-up do I need?
  - I touch two ships at once, which do I ram?
  - Is scraping along a ship a ram?
  - I start touching him, do I get the impetus bonus?
  - Do soldiers help when ramming?
G6.4:
  answer: A ship that runs into a friend rams it, as it would an enemy.
  asked:
  - What happens if I hit my own ship?
  - Can I move through a friendly ship?
  - Two of my ships collided
  - Can I pass through my own ships?
  - Can I ram a friendly ship by accident?
  - Do I damage my ally if I bump into it?
G6.5:
  answer: A ship sinks when a ram takes its VBU to 0.
  asked:
  - When does a ship sink?
  - What happens at zero VBU after a ram?
  - How do I destroy a ship?
  - What happens when a ship's strength runs out?
  - Is a rammed ship sunk or captured?
G6.6:
  answer: A ship of starting VBU <data value="drags_from">4</data> or more that is sunk on a roll of <data value="always_fails">6</data> takes the ships joined to it down too.
  asked:
  - Can my ship sink with the one that I rammed?
  - What happens when a big ship sinks?
  - When is the rammer dragged down?
  - He rolled a six and sank, do I go down too?
  - Can the attacker sink too?
  - Is it dangerous to ram a quinquereme?
G6.7:
  answer: A sinking ship takes every ship that is joined to it, and those take nobody else.
  asked:
  - Which ships are dragged under?
  - Does a dragged ship drag others down?
  - Do the boarders sink with it too?
G6.8:
  answer: A ram on the side or the rear doubles your impetus bonus and disorders the target, <span data-when="periplous_sinks=true">and it sinks if it fails its test.</span><span data-when="periplous_sinks=false" hidden="hidden">and it takes the usual losses if it fails its test.</span>
  asked:
  - I hit him in the side, how many dice?
  - What is the bonus for ramming from behind?
  - What is a periplous?
  - Does a flank attack sink a ship at once?
  - What happens when I am rammed in the rear?
  - What do I get for hitting the flank?
  - Is impetus doubled in a side attack?
  - Is it better to ram the side than the front?
  - What happens if I ram his stern?
G6.9:
  answer: It is a periplous if you strike an enemy's side or rear and that move stays out of the strip ahead of it.
  asked:
  - I hit the corner, is that front or side?
  - Does it count as a flank attack?
  - What does losing mean in a periplous?
  - I crossed his zone of control, is it still a periplous?
  - What if he passes the test after a side ram?
  - How do I tell a flank ram from a frontal one?
  - Does he sink on any failed test from the side?
G6.10:
  answer: Ships in good order within <data value="column_gap" data-unit="cm">3 cm</data> of the one ahead act as one column, and add their I together.
  asked:
  - How do I form a column?
  - What is a diekplous?
  - How close must ships be in a column?
  - Can I move several ships together?
  - Can a disordered ship be in a column?
  - Do ships behind add to my ram?
  - What is the benefit of a column?
  - Can ships move as a group?
  - Do the ships in a line add their impetus?
G6.11:
  answer: A column rows straight at its slowest ship's rate, takes one test, and fights only with its front ship.
  asked:
  - Can a column turn?
  - How fast does a column move?
  - Which ship in a column takes the test?
  - How many dice does a column roll?
  - Is the whole column's bonus doubled on the flank?
  - Can a column make a second move?
  - Do all the ships in a column fight?
  - Must a column's ships face the same way?
G6.12:
  answer: Only the straight part of the move that makes contact counts as the run.
  asked:
  - Does an earlier move count for the run-up?
  - Two ships are equally near my front, which is rammed?
G6.13:
  answer: The whole column stops when any of its ships meets something, and a failed test disorders them all.
  asked:
  - What if a ship in my column hits something?
  - Is the whole column disordered when it fails?
  - Can a column back off?
G7.1:
  answer: You may board a ship that you have rammed, if it is still afloat.
  asked:
  - How do I board?
  - Can I board without ramming?
  - Can I board a ship that is beside me?
  - Do I have to board after a ram?
  - When can I board?
  - What do I need to start a boarding?
G7.2:
  answer: Either ship may start a boarding, in its own activation, if it has at least one marine.
  asked:
  - Can I board with no marines?
  - Can the rammed ship board the attacker?
  - Can I board in a later turn?
  - Can I ram and board in the same turn?
  - How often do we fight in a boarding?
  - Do I need marines to board?
  - Who can start the boarding?
  - Does the boarding go on next turn?
G7.3:
  answer: Each ship rolls dice for its VBU and its marines together, and one that falls to 0 is captured.
  asked:
  - How many dice do I roll in a boarding?
  - How do I capture a ship?
  - What do marines do?
  - Does the loser of a boarding retreat?
  - Does the defender roll in a boarding?
  - Do I add impetus in a boarding?
  - How does boarding combat work?
  - How is a melee resolved?
  - Can a ship with no marines defend itself?
  - What happens at zero VBU in a boarding?
G7.4:
  answer: <span data-when="boarding_losses=cohesion">A ship that is hit takes a cohesion test</span><span data-when="boarding_losses=hits" hidden="hidden">Each hit costs 1 VBU</span>, no marines are lost, and a captured ship leaves the table.
  asked:
  - Do marines die in a boarding?
  - Can I use a ship that I captured?
  - How are losses taken in a boarding?
  - What happens to a captured ship?
  - Do both sides roll at the same time?
  - Do I lose marines or VBU when hit?
  - Does a prize join my fleet?
  - Is there a cohesion test in a boarding?
G7.5:
  answer: If both fall to 0, the ship that started the boarding wins and ignores that round's losses.
  asked:
  - What if both ships reach zero?
  - Who wins if we destroy each other in a boarding?
  - Can both ships be captured?
G7.6:
  answer: The corvus doubles a ship's dice in the first round of a boarding.
  asked:
  - What does the corvus do?
  - What is the Roman boarding bridge?
  - Does the corvus work every round?
  - What advantage do the Romans have in a boarding?
  - How many dice with a corvus?
G7.7:
  answer: Only the quadriremis and quinqueremis of Rome in the First Punic War have one, and it works in every new boarding.
  asked:
  - Which ships have a corvus?
  - Does the corvus work when I am the one boarded?
  - Can I use the corvus more than once?
  - Does the corvus help a ram?
G7.8:
  answer: Up to <data value="most_boarders">three</data> enemies can board one ship, and it can still be rammed.
  asked:
  - How many ships can board one enemy?
  - Can I ram a ship that is in a boarding?
  - Can several ships attack the same target?
  - Can I gang up on one ship?
  - Can a second ship join the melee?
G7.9:
  answer: Ships that were boarding a ship when it sank lose all their marines, and a fourth enemy may ram but not board.
  asked:
  - The ship that I was boarding sank, what about my marines?
  - Can a fourth ship join the fight?
G7.10:
  answer: They fight one round together, <span data-when="support_dice=full">each with all its dice</span><span data-when="support_dice=half" hidden="hidden">the others with half their dice</span>, and only the main ship takes losses.
  asked:
  - Two of my ships board one enemy, how many dice?
  - Do supporting ships roll all their dice?
  - Which of my ships takes the hits?
  - Do we add the hits of several boarders together?
  - How does a boarding with several ships work?
G7.11:
  answer: The main ship is the one that boarded first.
  asked:
  - Which is the main ship?
  - Can I choose which ship leads the boarding?
G7.12:
  answer: A ship in a boarding must fight the round or back off.
  asked:
  - Can I refuse to fight in a boarding?
  - Do I have to keep fighting?
G7.13:
  answer: All the ships linked by boardings fight one round in each side's part of the turn.
  asked:
  - Can fives from different ships make a pair?
  - What if the main ship is lost?
  - When does a ship that joins a melee roll?
G8.1:
  answer: A fleet breaks, and loses, when it has lost half its total VD, rounded up.
  asked:
  - How do I win?
  - How many ships must I sink?
  - When does a fleet break?
  - How do I work out the break point?
  - When do I lose the battle?
  - What are the victory conditions?
  - When does my fleet rout?
  - How many VD must I lose to be beaten?
G8.2:
  answer: A captured ship counts for its VD plus <data value="capture_bonus">1</data>.
  asked:
  - Is it better to capture or to sink?
  - How much is a captured ship worth?
  - Do I get extra points for a capture?
  - Does a captured ship count as lost?
G8.3:
  answer: The game ends with the turn in which a fleet breaks, or after turn <data value="turns">12</data>, when the smaller share of losses wins.
  asked:
  - How many turns does the game last?
  - What if both fleets break in the same turn?
  - Who wins if nobody breaks?
  - Does the game end at once when a fleet breaks?
  - Can the game be a draw?
  - Is there a turn limit?
  - When does the game end?
  - When do we check for victory?
  - How long is a battle?
G8.4:
  answer: Against pirates you either escort <data value="transports">two</data> transports, or must break them to win.
  asked:
  - What is special about fighting pirates?
  - What is the escort mission?
  - What is a repression?
  - Do I have to take transports?
G8.5:
  answer: A transport counts in your points and VD, never rams, and cannot be the flagship.
  asked:
  - Can a transport ram?
  - Do transports count for the break point?
  - When do I choose my mission?
  - What if both players are pirates?
G8.6:
  answer: A transport stops touching the ship in its way.
  asked:
  - Where does a blocked transport stop?
  - Can I buy a fleet before I know my enemy?
G9.1:
  answer: Buy all your ships from one list, within its limits and the agreed points, with one leader.
  asked:
  - How do I build a fleet?
  - Can I mix ships from different navies?
  - How many points should we play?
  - How many ships can I have?
  - Can I have two leaders?
  - How much does a trireme cost?
  - Is there a minimum number of ships?
  - Which fleets can I choose?
G9.2:
  answer: Each marine costs <data value="marine_points">5</data> points.
  asked:
  - How much do marines cost?
  - Are marines included in a ship's price?
  - Do I have to pay for soldiers?
G9.3:
  answer: A ship may carry any number of marines from none up to its S.
  asked:
  - How many marines can a ship carry?
  - Do I have to buy marines?
  - Can a bireme carry soldiers?
  - What is the maximum number of marines on a ship?
G9.4:
  answer: The flagship must be a type that your list marks with a star, and its VD becomes <data value="flagship_vd">4</data>.
  asked:
  - Which ship can be my flagship?
  - What does the star mean?
  - How much is the flagship worth?
  - Where does my leader go?
  - Do I need a flagship?
  - Can any ship carry the admiral?
G9.5:
  answer: Some lists let you change a crew's grade, at the price that they give.
  asked:
  - Can I upgrade my crews?
  - How much does a better crew cost?
  - Can I take a worse crew to save points?
G9.6:
  answer: Persia may raise half its ships to grade A, Rome goes from C to A at one price, and the giants may not be mixed.
  asked:
  - How many Persian ships can be grade A?
  - Can I take a deceris and a hexeris together?
G9.7:
  answer: The command radius is <data value="radius_good" data-unit="cm">50 cm</data>, <data value="radius_average" data-unit="cm">30 cm</data> or <data value="radius_poor" data-unit="cm">10 cm</data> for a good, average or poor command, <span data-when="pay_for_command=true">which you pay for, as you do for your leader.</span><span data-when="pay_for_command=false" hidden="hidden">which is free, as your leader is.</span>
  asked:
  - How big is the command radius?
  - Do I pay for my leader?
  - What does the command structure cost?
  - How far does the general's command reach?
  - What is the command distance?
  - How many points is a general?
G9.8:
  answer: <span data-when="pay_for_command=true">A leader of +1 costs <data value="points_leader_1">10</data> points, +2 costs <data value="points_leader_2">20</data> and +3 costs <data value="points_leader_3">30</data>.</span><span data-when="pay_for_command=false" hidden="hidden">A leader is free, whatever the bonus.</span>
  asked:
  - How much does a +2 leader cost?
  - What is the price of a better admiral?
G9.9:
  answer: SC is the command structure, and where a list shows two you choose one.
  asked:
  - What does SC mean?
  - My list shows two command structures
