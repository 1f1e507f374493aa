"""The tournament of Le Choc des Amiraux (A11): teams, the draw, a ledger for each table, and results."""
