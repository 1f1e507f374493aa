"""A tournament played with real models (A11). Its screens are in `searoom.widgets.amiraux.tournament`.

`seating` holds the teams and their tables. Each table has a `clock` and a `ledger` of `entries`, which
`scoring` hands to the game's own rules. `results` ranks the teams, and `stored` keeps it all as JSON.
A list of `teams` is read from a `sheet` by its `columns`. `merging` joins two scorers' copies by their
`versions`, and `restoring` puts back a team or a game.
"""
