names: [radeaux]
clauses:
  R1.3: [vegetable]
