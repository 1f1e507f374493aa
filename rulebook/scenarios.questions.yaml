# For search: each clause's answer in one sentence, and what players ask of it. See docs/chapters.md.
S1.1:
  answer: A ship is in an area when its centre is inside it or on its line.
  asked:
  - When is a ship inside an area?
  - My ship is half in the area, does it count?
  - Does an area block movement or shots?
S1.2:
  answer: In a zone of its own, a fleet's ships must lie wholly inside, and may face any way.
  asked:
  - Can a scenario give me another starting zone?
  - Must my whole ship be inside my starting area?
S1.3:
  answer: A free set-up makes the rules on fleets, points, land and zones into advice.
  asked:
  - What is a free set-up?
  - Can a historical battle ignore the points limit?
  - Can a scenario have unequal fleets?
S1.4:
  answer: A scenario may have a ship start damaged, and its cost and worth do not change.
  asked:
  - Can a ship start the game damaged?
  - Is a ship that starts damaged cheaper?
S2.1:
  answer: A shoal is open sea to the types that it lists and land to all others, and blocks no fire.
  asked:
  - Which ships can cross a shoal?
  - What happens if I sail into shallow water?
  - Can I shoot over a sandbank?
  - Does a shoal count as an island?
S3.1:
  answer: A reinforcement is put at its place as the stated turn begins and acts at once, or waits if the place is taken.
  asked:
  - When do reinforcements arrive?
  - Can a ship move in the turn that it arrives?
  - What if the arrival place is blocked?
S3.2:
  answer: A waiting ship counts in its fleet from the start, and scores nothing if it never arrives.
  asked:
  - Do I lose if my only ships have not arrived yet?
  - Do reinforcements count for the break point?
  - What if a reinforcement never arrives?
S4.1:
  answer: Objectives are checked as each turn ends and as the game ends, and one that is met stays met.
  asked:
  - When do we check the objectives?
  - Can I lose an objective that I have met?
S4.2:
  answer: These are met at the first check that finds them done, by their last turn if they have one.
  asked:
  - Does it count if someone else sinks my target?
  - How many ships must escape?
  - Does capturing count for a sink objective?
  - How does a treasure objective work?
S4.3:
  answer: Hold needs you alone in the area, and protect needs no named ship lost, at the stated turn or the end.
  asked:
  - How do I hold an area?
  - What if both fleets are in the area?
  - How does a protect objective work?
S4.4:
  answer: A ship escapes when its own move ends in the area, unless it is locked or held by a ram.
  asked:
  - How does a ship escape by the exit?
  - Does an escaped ship count as lost?
  - Can an escaped ship come back?
  - Does an escaped ship keep its treasure?
S4.5:
  answer: A ship that ends its move in two exits leaves by both, and counts for each.
  asked:
  - What if a ship escapes through two exits at once?
  - Two exits overlap, which one counts?
S5.1:
  answer: A winning objective ends the game as soon as it is met, before any other ending.
  asked:
  - What if both fleets meet their objectives together?
  - I met my objective but my fleet broke, who wins?
S5.2:
  answer: In Amiraux the points add to your score, and in the galley game to the enemy's losses.
  asked:
  - What are objective points worth?
  - Can objective points break a fleet?
S6.1:
  answer: A new type is like a printed one with some numbers changed, and stands in for it.
  asked:
  - Can I invent my own type of ship?
  - When does a custom ship move?
  - Does a new type count towards a list's limits?
