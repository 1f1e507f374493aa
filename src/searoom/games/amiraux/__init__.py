"""Le Choc des Amiraux."""

from searoom.core.registry import About, ExtraPage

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
    aliases=("chocdesamiraux", "admirals"),
    pages=(
        ExtraPage("tournament", "Tournament", "Run a tournament", "with its draw, its clock and its scores."),
    ),
    credit='<cite lang="fr">Le Choc des Amiraux</cite> is a game of the Duché de Bicolline.',
)
