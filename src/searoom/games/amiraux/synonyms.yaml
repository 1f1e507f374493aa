# What search understands of this game. The keys are explained in book/synonyms.yaml.
names: [choc]
words:
  cannon: [gun]
  card: [power]
  carte: [power]
clauses:
  A4.1: [have to move, minimum distance, rester immobile]
  A4.2: [turn at the start of a move, turn at the end of a move]
  A5.1: [ram damage]
  A5.2: [head-on collision, rammer hurt]
  A5.3: [how far is the push]
  A6.7: [shoot a friend, fire on an ally, both broadsides]
  A8.1: [two cards, how many powers, two powers]
  A10.3: [same score]
