# What search understands of this game in French. The keys are explained in book/synonyms.yaml.
names: []
words:
  carte: [pouvoir]
  pouvoir: [carte]
  power: [pouvoir, carte]
  card: [pouvoir, carte]
  cône: [gabarit]
  template: [gabarit]
  coffre: [trésor]
  loot: [trésor]
  cash: [solars, argent]
