# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
A1.1:
  answer: Every fleet has one caravel, one galleon and one frigate.
  asked:
  - How many ships do I get?
  - Which ships are in a fleet?
  - Can I take two frigates?
  - Which ship is the flagship?
A1.2:
  answer: Three people share a fleet, with one ship each, and the admiral sails the frigate.
  asked:
  - How many players are in a team?
  - Who controls which ship?
  - Which ship does the admiral sail?
  - What does a captain do?
  - How many people do we need to play?
  - Can one person play a whole fleet?
  - What is the admiral's job?
A1.3:
  answer: A caravel has <data value="structure_caravel">10</data> structure, a galleon <data value="structure_galleon">15</data> and a frigate <data value="structure_frigate">20</data>.
  asked:
  - How much damage can a ship take before it sinks?
  - How many hit points does a galleon have?
  - When does a ship sink?
  - How much life does the frigate start with?
  - What is the difference between the ships?
  - How tough is a caravel?
  - What are the stats of each ship?
  - Which ship is the strongest?
  - What happens at zero structure?
  - What is structure?
  - How many hits to sink a frigate?
A1.4:
  answer: A frigate rolls <data value="shots_frigate_port">3</data> dice to each side and <data value="shots_frigate_bow">2</data> ahead or behind, and the other ships roll <data value="shots_galleon_port">2</data> and <data value="shots_galleon_bow">1</data>.
  asked:
  - How many dice do I roll to shoot?
  - How many cannons does a frigate have on each side?
  - Can I shoot forwards or backwards?
  - What do the four numbers for shots mean?
  - Which side is port and which is starboard?
  - How many shots from the front or the back?
  - Does a damaged ship fire fewer dice?
  - How many guns does each ship have?
  - How many dice for a broadside?
  - How many dice does the caravel fire from the bow?
  - Do I have guns at the stern?
A1.5:
  answer: A caravel sails up to <data value="speed_caravel" data-unit="in">10″</data> in a move, a galleon <data value="speed_galleon" data-unit="in">8″</data> and a frigate <data value="speed_frigate" data-unit="in">6″</data>.
  asked:
  - How far can my ship move?
  - How fast is a galleon?
  - What is the maximum move of a caravel?
  - How big are the models?
  - How many inches does the frigate go?
  - Does a damaged ship slow down?
  - Does the wind change my speed?
  - What is the top speed of each ship?
  - Which ship is the fastest?
  - How long is a frigate's hull?
A2.1:
  answer: The table has four equal zones, and each fleet starts in a different one.
  asked:
  - Where do the fleets start?
  - Can two fleets start in the same zone?
  - How many fleets can play?
  - How do we set up the game?
A2.2:
  answer: 'You cannot sail off the table: its edge is a reef.'
  asked:
  - What happens if I reach the edge of the table?
  - Can I sail off the board?
  - Can I leave the map to run away?
  - Do I take damage from hitting the border?
  - What counts as a reef?
  - My ship would go past the side of the table
A2.3:
  answer: Side by side and facing the centre, with the frigate in the middle, the galleon on its right and the caravel on its left.
  asked:
  - How do I place my ships at the start?
  - Which way do the ships face at the beginning?
  - Which ship goes in the middle?
  - Which side does the galleon start on?
  - What is the starting formation?
  - Can I arrange my ships as I like?
A2.4:
  answer: The table is <span data-when="own_table=false"><data value="table" data-unit="in">48″</data> square</span><span data-when="own_table=true" hidden="hidden"><data value="table_width" data-unit="in">48″</data> by <data value="table_height" data-unit="in">48″</data></span>, and the frigates start on a ring round its centre.
  asked:
  - How big is the table?
  - How far apart do the ships start?
  - How do we set up with three fleets?
  - How far from the centre do I start?
  - Can we play on a smaller table?
  - What size of playing area do we need?
  - Where does each team set up with four fleets?
A2.5:
  answer: All land is a reef to a ship, and no shot passes over it.
  asked:
  - Can I shoot over an island?
  - Can I hide behind an island?
  - Do we have to use terrain?
  - Can I sail across land?
  - Do islands give cover?
A2.6:
  answer: Every hull must be inside the zone, and point within <data value="facing_margin">45</data>° of the centre.
  asked:
  - Must my ships face exactly the centre?
  - Can a ship start partly outside its zone?
  - How exact must the starting position be?
A2.7:
  answer: Clockwise means the order in which the fleets lay round the table at the start.
  asked:
  - What does clockwise mean once the ships have moved?
  - Who chooses the seats?
  - Who sits where?
A3.1:
  answer: 'A turn has four phases: talk, move, shoot, board.'
  asked:
  - What is the order of a turn?
  - Do we shoot before or after moving?
  - Can I fire in the middle of my move?
  - Does boarding come before shooting?
  - What comes after movement?
  - Can I move and shoot in the same turn?
  - What are the phases?
  - What do we do each round?
  - When do we resolve boardings?
A3.2:
  answer: Plan with your team at the start of each turn, when the admiral also gives out powers.
  asked:
  - When can we talk about our plan?
  - When does the admiral give out the cards?
  - What happens in the discussion phase?
  - Can we discuss strategy between turns?
  - Can we plan together before moving?
A3.3:
  answer: Once movement has begun, you may tell your team nothing about moving.
  asked:
  - Can I tell my teammate where to go?
  - Can we talk while moving?
  - Can I point or make signs?
  - Can the admiral give orders during movement?
  - Can I give advice to my partner?
  - Can we talk during shooting?
  - Can I warn my captain that he is about to crash?
  - Is table talk allowed?
  - Can we coordinate our moves?
A3.4:
  answer: <span data-when="first_to_move=caravel">Caravels move first, then galleons, then frigates.</span><span data-when="first_to_move=frigate" hidden="hidden">Frigates move first, then galleons, then caravels.</span>
  asked:
  - Who moves first?
  - Which ship goes first?
  - In what order do the ships move?
  - When does the frigate move?
  - Does the caravel move before the galleon?
  - Who moves last?
  - Do big ships or small ships move first?
  - How does initiative work?
A3.5:
  answer: In every turn, choose the first fleet at random for each type of ship, and go clockwise from it.
  asked:
  - Which caravel moves first?
  - Which team starts?
  - Two ships have the same initiative, who goes first?
  - Do we draw for the order again every turn?
  - Which player is next?
  - Which fleet moves first?
  - Both of us have a galleon, whose moves first?
  - Is the order random or clockwise?
A3.6:
  answer: Every fleet that still has a ship of that type is in the lot, and a ship that is free when it is next to move may sail.
  asked:
  - Is a locked ship still in the draw?
  - My boarding ended before my turn came, can I move?
  - Do I draw if my caravel has sunk?
A4.1:
  answer: Your ship must sail at least half its speed in every turn.
  asked:
  - Do I have to move my ship every turn?
  - Can I stay where I am?
  - Can I stop or skip my move?
  - What is the shortest move that I can make?
  - Do I have to go at full speed?
  - Where on the model do I measure from?
  - Can I turn on the spot without moving?
  - Can I go slowly?
  - Can my ship stand still?
  - Can I move only a little?
  - Can I wait or drop anchor for a turn?
  - Can I move less than my full distance?
  - Can I choose not to move?
  - How do I measure a move?
A4.2:
  answer: 'You may turn by up to <data value="turn_angle">30</data>°, <span data-when="turns_per_move=1">once: at the start, the middle or the end of the move.</span><span data-when="turns_per_move=3" hidden="hidden">at the start, the middle and the end of the move.</span>'
  asked:
  - How far can I turn?
  - When can I turn during my move?
  - How many degrees can a ship turn?
  - Can I turn before I move?
  - Can I turn at the end of my move?
  - How do I change direction?
  - How sharply can I steer?
  - What is the maximum turning angle?
  - Can I turn 45 or 90 degrees?
  - Can I turn halfway through my move?
  - How does turning work?
  - Do I have to turn?
A4.3:
  answer: <span data-when="turns_per_move=1">You may turn once in a move</span><span data-when="turns_per_move=3" hidden="hidden">You may turn three times in a move</span>, by any angle up to <data value="turn_angle">30</data>°, and you sail only forward.
  asked:
  - Can I turn twice in one move?
  - How many times can I turn?
  - Can I turn by less than the full angle?
  - Can I move backwards?
  - Can I split my turn in two?
  - Can I sail sideways?
  - Where is the middle of my move?
  - Can I turn at the start and again at the end?
  - Can I go in reverse?
  - Must I turn exactly the full amount?
  - Can I turn left and then right?
A4.4:
  answer: A ship turns about its centre, harms nobody by turning, and slides clear of anything that it would overlap.
  asked:
  - My stern hits something when I turn, what happens?
  - Does turning into a ship count as a ram?
  - Around which point does a ship pivot?
  - There is no room to turn, what do I do?
  - Can I turn when I am right next to another ship?
  - Do I take damage if I touch a rock while turning?
A4.5:
  answer: A ship stops at the first thing that it would run into, but may slide along it.
  asked:
  - Can I sail through another ship?
  - Can I keep moving after I hit something?
  - Does just touching a ship count as a hit?
  - Can I squeeze between two ships?
  - Can I pass over my own ship?
  - Do I finish my move after a ram?
  - My path clips another ship on the way
  - I was stopped before my minimum move, is that allowed?
  - Can ships overlap?
  - Can I still turn after making contact?
A4.6:
  answer: A ship with no clear way forward may back straight off, by up to half its speed.
  asked:
  - My ship is stuck against the rocks, what do I do?
  - Can I reverse out of a corner?
  - What if I cannot move without crashing?
  - When can I back up?
  - I am facing the edge and cannot get away
  - Every move would hit something, must I crash?
  - I am boxed in by ships and land
  - Do I take damage every turn while stuck on a reef?
A5.1:
  answer: A ram does <data value="heavy_ram">2</data> damage after <span data-when="ram_at_half=1">more than half your speed</span><span data-when="ram_at_half=2" hidden="hidden">half your speed or more</span>, and <data value="light_ram">1</data> after a shorter run.
  asked:
  - How much damage does a ram do?
  - What happens when I sail into an enemy?
  - How do I ram?
  - Do I roll dice for ramming?
  - Does a bigger ship ram harder?
  - I crashed into an enemy ship by accident
  - When does a ram do more damage?
  - Does it matter where I hit him?
  - Do I need a run-up to ram?
  - Can I still shoot after ramming?
  - I was already touching him, can I ram again?
A5.2:
  answer: The rammer is never hurt, and a run of exactly half its full speed does <data value="ram_at_half">1</data> damage.
  asked:
  - Do I take damage when I ram?
  - What if I moved exactly half before the ram?
  - What happens when two ships meet head on?
  - Is it half my speed or half my move?
  - Does ramming hurt my own ship too?
  - Does the attacker lose structure in a ram?
  - We hit bow to bow, who takes damage?
A5.3:
  answer: The ship that was rammed is pushed <data value="push" data-unit="in">1″</data>.
  asked:
  - How far is a rammed ship pushed?
  - Does the ship that I ram move?
  - Is the enemy knocked back?
  - What happens to the target's position after a ram?
A5.4:
  answer: It slides the way that the rammer is heading, and loses <data value="collision_damage">1</data> more if a reef or its own friend stops it.
  asked:
  - In which direction is a rammed ship pushed?
  - What if I push him into an island?
  - What if the pushed ship hits another ship?
  - Can I push a ship off the table?
  - Can I ram a ship that is in a boarding?
  - Does a pushed ship turn?
  - I rammed him onto the rocks, is there extra damage?
  - There is no room to push the ship
  - I was pushed into my own teammate
A5.5:
  answer: Your ship stops, loses <data value="collision_damage">1</data> structure, and may swing by up to <data value="reorient_angle">30</data>°.
  asked:
  - What happens if I hit an island?
  - I ran into my teammate, what happens?
  - How much damage does a reef do?
  - Can I ram my own ship?
  - What if I run aground on the rocks?
  - I bumped into an allied ship
  - I hit the coast, do I sink?
  - What happens when two ships of the same team touch?
  - What is the penalty for crashing?
A5.6:
  answer: Only the ship that was moving is damaged, and it may swing even if it has already turned.
  asked:
  - Who takes the damage when two friends collide?
  - Do both ships take damage in a collision?
  - Can I turn after a collision?
  - Do I get a free turn after ramming?
  - My teammate ran into me, do I lose a point?
  - How do I get off a reef after hitting it?
A5.7:
  answer: A ship that sinks during movement leaves the table at once, and does not fire.
  asked:
  - Can a ship sunk by a ram still shoot?
  - I sank on a reef, do I get a last shot?
  - When do I remove a ship that was rammed and sunk?
A5.8:
  answer: Slide it clear if you can, and otherwise swing it only as far as fits.
  asked:
  - What if there is no room to swing after a collision?
  - My free turn would overlap the island
A6.1:
  answer: The fleets fire in a random order, each with all its ships.
  asked:
  - Who shoots first?
  - In what order do we fire?
  - Does initiative matter for shooting?
  - Which team rolls its cannons first?
  - Do all my ships fire together?
A6.2:
  answer: A ship that has just been sunk by gunfire still fires, since all the guns go off together.
  asked:
  - I was sunk, can I still shoot back?
  - Can two ships sink each other?
  - Is shooting simultaneous?
  - He killed me before my turn to fire, do I get my shots?
  - Does a destroyed ship get a last shot?
  - Does it matter who fires first?
  - My ship is at zero, can it return fire?
A6.3:
  answer: You can fire on a ship if any part of it is under the <data value="arc">15</data>° template and in plain view.
  asked:
  - How do I know if I can shoot a ship?
  - Where do I put the template?
  - Only the tip of his ship is in the arc, can I fire?
  - Does the whole ship have to be inside the cone?
  - How do I aim?
  - Do masts and sails count as a target?
  - How does shooting work?
  - What can I shoot at?
  - How do I use the template?
  - Is he in my firing arc?
A6.4:
  answer: Land and all other ships block your fire, so you need one clear line inside the template, which points straight out from the hull.
  asked:
  - Can I shoot through another ship?
  - Can I fire over my own ship?
  - Can I angle the template?
  - How wide is the firing arc?
  - The target is partly hidden, can I shoot?
  - What blocks line of sight?
  - Can I shoot diagonally?
  - A friendly ship is in the way, can I fire past it?
  - Can I shoot at a ship behind another one?
  - Can I turn the template to aim?
  - Can I fire in any direction?
A6.5:
  answer: Short range is up to <data value="short_range" data-unit="in">8″</data>, and long range is up to <data value="long_range" data-unit="in">16″</data>.
  asked:
  - How far can I shoot?
  - What is the range of the cannons?
  - Is this short or long range?
  - Where do I measure the range from?
  - The target is exactly on the range line
  - Is there a minimum range?
  - What is the maximum range?
  - How close do I have to be for short range?
  - Is he out of range?
  - Do I measure to the centre or the nearest point?
A6.6:
  answer: A die hits on <data value="short_hit">3</data> or more at short range and <data value="long_hit">5</data> or more at long range, and a 6 does <data value="six_damage">2</data> damage.
  asked:
  - What do I need to roll to hit?
  - What happens when I roll a six?
  - How much damage does a cannon do?
  - Does a 4 hit at long range?
  - Are there critical hits?
  - What number hits at close range?
  - What do I need on the dice at long range?
  - Does a 6 do double damage?
  - Is it easier to hit when closer?
  - How do I work out shooting damage?
A6.7:
  answer: Each of your four arcs may fire once a turn, at one enemy, and never hits a friend.
  asked:
  - Can I fire both sides in the same turn?
  - Can I split my dice between two targets?
  - Can I shoot at two different ships?
  - Can I hit my own ship by mistake?
  - Do I have to shoot?
  - How many times can I fire in a turn?
  - When is a sunk ship removed?
  - Does a wreck block shots?
  - Can I fire all my guns at once?
  - Can I fire the bow and a broadside together?
  - Is there friendly fire?
  - Can two arcs shoot the same ship?
  - Do I have to reload?
  - Can I choose between two ships in my arc?
A6.8:
  answer: Choose each target just before you roll for it, in any order.
  asked:
  - Do I have to declare all my targets first?
  - Can I change target after seeing a roll?
  - What happens to extra damage on a sunk ship?
  - Which of my ships fires first?
A7.1:
  answer: Sail straight at your target, then turn by up to <data value="boarding_angle">30</data>° to lie side by side with it.
  asked:
  - How do I board an enemy?
  - How do I start a boarding?
  - Can I board from the front or from behind?
  - How do I grapple a ship?
  - What do I need to do to board someone?
  - What is a boarding?
A7.2:
  answer: Say so before you move, and end within <data value="boarding_gap" data-unit="in">0.5″</data> of it and within <data value="boarding_angle">30</data>° of parallel.
  asked:
  - How close must I be to board?
  - Do I have to announce a boarding?
  - At what angle can I board?
  - Must the ships face the same way to board?
  - How much must the hulls overlap?
  - Can he refuse to be boarded?
  - Do the ships have to touch to board?
  - Do we need to be parallel to board?
  - How far can I move when boarding?
A7.3:
  answer: Neither ship can move until one has sunk, but both may still fire.
  asked:
  - Can I sail away from a boarding?
  - Can I shoot while I am boarded?
  - How does a boarding end?
  - Can I run away from the fight?
  - How long does a boarding last?
  - Can I move while locked together?
  - Can others shoot at ships in a boarding?
  - Do I take damage when I board?
  - Can I break off or disengage from a boarding?
  - Can I fire my cannons at the ship that I am boarding?
  - Are we stuck together until one sinks?
  - Can I surrender or retreat when boarded?
  - Can I turn while grappled?
A7.4:
  answer: Each ship takes <data value="boarding_damage">1</data> damage once, as they meet, and the first fight is in the same turn.
  asked:
  - Is the boarding damage taken every turn?
  - Do we fight in the turn that I board?
  - I was boarded before I moved, do I lose my move?
  - When is the first boarding roll?
  - Do both ships lose a point when they lock?
A7.5:
  answer: Each ship rolls <data value="boarding_dice">2</data> dice and adds its structure, and the lower total takes the difference as damage.
  asked:
  - How does a boarding fight work?
  - What do I roll in a boarding?
  - Who wins a boarding?
  - What do I add to my boarding dice?
  - How much damage does the loser take?
  - Can I capture an enemy ship?
  - How do I resolve boarding combat?
  - How many dice in a boarding?
  - Do I use my current or starting structure?
  - How is boarding damage calculated?
  - I lost the boarding roll, what happens?
A7.6:
  answer: The winner takes half the loser's damage, rounded down, and never more than the loser has fighters left.
  asked:
  - Does the winner of a boarding take damage?
  - I won the boarding, how much do I lose?
  - Do we round the winner's damage up or down?
  - How much does the winning ship suffer?
  - Can the winner lose more than the loser had left?
A7.7:
  answer: Equal totals hurt nobody, and <span data-when="winner_loss_cap=before">one roll can sink both ships.</span><span data-when="winner_loss_cap=after" hidden="hidden">a roll that sinks the loser costs the winner nothing.</span>
  asked:
  - What happens on a tie in a boarding?
  - We rolled the same total
  - Can both ships sink in a boarding?
  - How many boarding rolls are there in a turn?
  - What does fighters left mean?
  - The boarding totals are equal, do we roll again?
  - Do we keep rolling until one sinks?
A7.8:
  answer: A ship can be in one boarding on each side, and each pair fights by itself.
  asked:
  - Can two ships board the same enemy?
  - Can I help my teammate in a boarding?
  - Can I be boarded from both sides?
  - Can I join a boarding?
  - The ship that I was boarding was sunk by someone else, am I free?
  - Can we gang up two against one in a boarding?
  - Can a third ship board a ship that is already locked?
  - Can I board two ships at once?
A7.9:
  answer: Ships that only happen to end side by side are not locked.
  asked:
  - We ended up next to each other, is that a boarding?
  - Can I board a friendly ship?
  - Does the minimum move apply to a boarding?
  - Can I ram and board in the same move?
  - Does ramming start a boarding?
  - Is boarding automatic when we touch sides?
A7.10:
  answer: A ship that sinks in a boarding gives the other a trophy and its treasure, even if it won the roll.
  asked:
  - I won the roll but sank, who gets the trophy?
  - Both ships sank in the boarding, who scores?
  - The boarder sank on contact
A8.1:
  answer: The admiral gives powers face down, and a ship holds only one at a time.
  asked:
  - How do I get a power?
  - Can a ship hold two cards?
  - Can the admiral keep a power for the frigate?
  - How many powers can I have at once?
  - Who hands out the cards?
  - Can I get a new card after using one?
  - How do the power cards work?
  - Can the admiral use a card himself?
  - Can I play two powers on one ship?
A8.2:
  answer: An unused power on a ship that sinks goes back to the admiral.
  asked:
  - What happens to my card when my ship sinks?
  - Does the admiral get an unused power back?
  - I died without using my power
  - Is the card lost when the ship carrying it goes down?
A8.3:
  answer: The admiral's hand is lost, but powers already on the other ships can still be used.
  asked:
  - What happens when the admiral's ship sinks?
  - Can we still use powers after the frigate is sunk?
  - Do we lose the game if the admiral dies?
  - Our flagship is gone, what about the cards?
  - Can the admiral give out cards after being sunk?
  - Can the captains keep playing without the frigate?
A8.4:
  answer: <span data-when="powers_return=false">Each power works only once</span><span data-when="powers_return=true" hidden="hidden">A used power goes back to the admiral</span>, and one that has been given stays on its ship until it is used.
  asked:
  - Can I use the same card again?
  - Can the admiral take a power back?
  - Can I pass my card to another ship?
  - Who decides when to play a power?
  - How many powers does the admiral start with?
  - Do I have to use my card this turn?
  - Is a used power gone for good?
  - Can a power be used twice?
  - Can I swap my card for another?
  - Do we get cards back after playing them?
  - Can I keep a card for a later turn?
A8.5:
  answer: The potion counts your structure twice in one boarding roll.
  asked:
  - What does the potion do?
  - Can I drink the potion after seeing the dice?
  - How long does heroism last?
  - Does the potion double the dice?
A8.6:
  answer: The blunderbusses roll <data value="blunderbuss_dice">four</data> dice in place of <data value="boarding_dice">2</data>, for one boarding roll.
  asked:
  - What do the blunderbusses do?
  - Which card gives more boarding dice?
A8.7:
  answer: When its ship sinks, the keg does <data value="keg_damage">5</data> damage to <span data-when="keg_harms=all">every ship, friend or enemy,</span><span data-when="keg_harms=enemies" hidden="hidden">every enemy ship</span> within <data value="keg_reach" data-unit="in">1″</data>, and no evasion or pact stops it.
  asked:
  - Evasion against the keg, which wins?
  - Pact against the keg, which wins?
  - What does the keg do?
  - Does the explosion hurt my own ships?
  - How far does the barrel's blast reach?
  - Can I set off the keg myself?
  - When does the keg explode?
  - Does evasion protect from the keg?
  - How much damage does the exploding barrel do?
  - Can one keg set off another?
  - Who is hit when my ship blows up?
A8.8:
  answer: The anchor swings your ship by <data value="anchor_angle">180</data>°, before or after its move, but not while it is locked or chained.
  asked:
  - What does the anchor do?
  - How can I turn right round?
  - Can I still turn normally with the anchor?
  - Can I use the anchor while boarded?
  - Can I make a U-turn?
  - Can a chained ship use the anchor?
  - Anchor against chain shot, which wins?
  - Is the anchor used before or after the move?
A8.9:
  answer: Full sail gives a second move, straight after the first.
  asked:
  - What does full sail do?
  - Can I move twice?
  - Can I turn again in the second move?
  - Can I ram twice with full sail?
  - Which card lets me move again?
  - Can I use full sail after a collision?
A8.10:
  answer: The repair gives back <data value="repair">5</data> structure, but never more than the ship began with, even to a locked or chained ship.
  asked:
  - Repair against chain shot, which wins?
  - Can a chained ship use the repair?
  - How much does the repair heal?
  - Can I repair above my starting structure?
  - Can I repair during a boarding?
  - How do I get structure back?
  - When can I play the repair?
  - Can I fix my ship?
  - Can I repair a ship that has sunk?
  - Can I repair a teammate's ship?
A8.11:
  answer: With no roll, chain shot stops one ship at short range from moving next turn, even by full sail, though a ram can still push it.
  asked:
  - Full sail against chain shot, which wins?
  - Can a chained ship use full sail?
  - Ram against chain shot, which wins?
  - What does chain shot do?
  - Do I have to roll to hit with the chains?
  - Can a chained ship turn?
  - How do I stop an enemy from moving?
  - Does chain shot do damage?
  - What is the range of chain shot?
  - How long is a ship chained?
A8.12:
  answer: Evasion cancels all this turn's gunfire damage to your ship, and you may play it after the dice, but it does not stop chain shot.
  asked:
  - What does evasion do?
  - Can I play evasion after he has rolled?
  - Does evasion stop a ram or a boarding?
  - Does evasion protect the whole fleet?
  - Can I dodge cannon fire?
  - Which card cancels damage?
  - Does evasion stop chain shot?
  - Evasion against chain shot, which wins?
  - Evasion against the salvo, which wins?
A8.13:
  answer: The salvo doubles the dice of all your ship's arcs for one turn.
  asked:
  - What does the admiral's salvo do?
  - Does the salvo double both sides?
  - Does the salvo double the dice or the damage?
  - When do I declare the salvo?
A8.14:
  answer: The pact stops all fire, rams, boardings and chain shot between two fleets for one turn, and only the frigate can play it.
  asked:
  - Pact against the salvo, which wins?
  - Does the pact stop a salvo?
  - Pact against boarding, which wins?
  - Pact against chain shot, which wins?
  - What does the pact do?
  - Can the other admiral refuse the truce?
  - Can a captain use the pact?
  - What happens to a boarding during a truce?
  - What if I hit a ship during the pact?
  - Can we make an alliance?
  - When do I play the pact?
  - Can I shoot at a fleet that I have a truce with?
A8.15:
  answer: Everyone sees which ships hold a card but not its face, and powers are given only in the discussion.
  asked:
  - Can the enemy see my card?
  - Can the admiral give a card in the middle of a turn?
  - Do I have to show how many cards I have?
  - Who declares a power first?
A8.16:
  answer: Kegs go off one by one, and an enemy sunk by a keg is a trophy for the keg's fleet.
  asked:
  - Who gets the trophy for a ship sunk by a keg?
  - Two kegs explode at once, which is first?
  - Do I get the treasure before the keg explodes?
A8.17:
  answer: <span data-when="anchor_needs_clear_water=false">The swing needs room only where the ship ends up.</span><span data-when="anchor_needs_clear_water=true" hidden="hidden">The swing needs clear water all the way round.</span>
  asked:
  - Do I need room to swing with the anchor?
  - Can I board after using the anchor?
  - Can I use the anchor after a ram?
A8.18:
  answer: Declare full sail with the first move, and play a repair before you sail.
  asked:
  - When must I declare full sail?
  - Can I move in the turn that I repair?
  - Can I board with the second move?
A8.19:
  answer: A chained ship still fires, and so does the ship that played the chain shot.
  asked:
  - Can a chained ship still shoot?
  - Can I fire normally as well as using chain shot?
  - Can a chained ship be boarded?
A8.20:
  answer: A pact lasts the whole turn, and a fleet can be in several.
  asked:
  - How long does a pact last?
  - Does the truce end if the frigate sinks?
  - Can I have pacts with two fleets?
A9.1:
  answer: Sink a ship by boarding, and you take all its treasure.
  asked:
  - How do I steal treasure?
  - Do I get his gold if I win the boarding?
  - How do I get loot from an enemy?
  - Who gets the treasure after a boarding?
  - How do I capture treasure?
A9.2:
  answer: The treasure of a ship sunk by gunfire is lost.
  asked:
  - I sank him with cannons, do I get the treasure?
  - What happens to the gold when a ship is shot and sinks?
  - Can I collect the treasure of a ship that I shot?
A9.3:
  answer: Only a boarding takes a ship's treasure, and loose treasure is picked up by ending a move within <data value="treasure_reach" data-unit="in">1″</data> of it.
  asked:
  - I sank him by ramming, do I get his gold?
  - How much treasure does each ship start with?
  - How do I pick up a chest?
  - Does treasure count for victory?
  - Does the treasure float when a ship hits a reef?
  - How much treasure can a ship carry?
  - Where does treasure come from?
  - What happens to the treasure of a ship sunk by a keg?
  - Can I give my treasure to a teammate?
  - Is treasure worth victory points?
A10.1:
  answer: You win if yours is the only fleet with a ship left.
  asked:
  - How do I win?
  - What is the goal of the game?
  - When is a team eliminated?
  - Do I have to sink every ship?
  - We are the only fleet left, have we won?
  - What are the victory conditions?
  - When is a fleet out of the game?
A10.2:
  answer: A sunk caravel is worth <data value="trophy_caravel">2</data>, a galleon <data value="trophy_galleon">4</data> and a frigate <data value="trophy_frigate">6</data>, and powers in hand break a tie.
  asked:
  - How many points is a frigate worth?
  - Who wins when time runs out?
  - What do I score for sinking a ship?
  - How is a tie broken?
  - Do unused cards count at the end?
  - Several fleets survive the last turn, who wins?
  - How many points for sinking a caravel or a galleon?
  - What are trophies?
  - What is the tiebreaker?
A10.3:
  answer: <span data-when="scoring=sum">Your score is your remaining structure plus your trophies</span><span data-when="scoring=ranked" hidden="hidden">The most structure left wins, with trophies to break a tie</span>, and you need a ship afloat to win.
  asked:
  - How do we count the score?
  - Can I win with no ships left?
  - What if the game is a draw?
  - What if all the ships sink?
  - We have the same score, who wins?
  - How is the final score calculated?
  - Does my remaining structure count as points?
  - The last ships sank each other, who wins?
A10.4:
  answer: The trophy goes to the enemy fleet that took the ship's last point of structure.
  asked:
  - Two fleets shot the same ship, who gets the points?
  - Who gets the kill?
  - He sank on a reef, does anyone score?
  - Does the last hit count?
  - Do I score for a ship that I damaged but someone else finished?
  - Who gets credit for sinking a ship?
  - Do I get the trophy for a ram?
A10.5:
  answer: A game ends after turn <data value="turns">8</data>.
  asked:
  - How many turns does the game last?
  - When does the game end?
  - How long does a game take?
  - Is there a turn limit?
  - How many rounds do we play?
A11.1:
  answer: There is room for <data value="places">eight</data> teams of <data value="crew">three</data>, and each plays one game of <data value="slot">90</data> minutes.
  asked:
  - How many teams can enter the tournament?
  - What time does the tournament start?
  - How many games does each team play?
  - How do we sign up?
  - How long is a tournament game?
  - How many teams play at one table?
A11.2:
  answer: A team that is absent, or a player short, loses by default.
  asked:
  - What if one of our players does not show up?
  - Can we play with only two people?
  - What happens if we are late?
A11.3:
  answer: Everyone earns <data value="exploits_each">5</data> exploits, and the winning team <data value="exploits_for_winning">20</data> more.
  asked:
  - What do we get for winning?
  - What is the reward for taking part?
  - How many exploits do we earn?
  - What is the prize?
A11.4:
  answer: Each treasure on a ship still afloat pays <data value="solars">50</data> solars.
  asked:
  - How much is a treasure worth?
  - How many solars do we get?
  - Do the losers get paid for their treasure?
  - What is the gold for?
A11.5:
  answer: Teams without a place wait in the order drawn, and the first replaces a team that defaults.
  asked:
  - What if there are only seven teams?
  - Who replaces a missing team?
  - Are the winner's exploits for each player or for the team?
  - How do we seat five or six teams?
