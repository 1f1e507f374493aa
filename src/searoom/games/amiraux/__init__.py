"""Le Choc des Amiraux."""

from searoom.core.registry import About

ABOUT = About(
    key="amiraux",
    title="Le Choc des Amiraux",
    short_title="Amiraux",
    letter="A",
    blurb="Cannon, boarding and secret powers, for two to four fleets.",
    strength="Structure",
    package=__name__,
    screens="searoom.widgets.amiraux",
    scenarios="searoom.scenarios.amiraux",
    rulebook="searoom.rulebook",
    aliases=("lechocdesamiraux", "chocdesamiraux", "choc", "admirals"),
    pages=(("tournament", "Run a tournament", "with its draw, its clock and its scores."),),
)
