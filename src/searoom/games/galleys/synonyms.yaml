# What search understands of this game. The keys are explained in book/synonyms.yaml.
names: [galley, galeres]
words:
  soldier: [marine]
  soldat: [marine]
  trière: [triremis]
  commander: [leader, admiral]
  chef: [leader]
clauses:
  G3.3: [get rid of disorder, back in order]
  G4.2: [have to move]
  G6.4: [ram my own ship]
  G7.2: [board with no marines]
  G8.4: [pirates]
