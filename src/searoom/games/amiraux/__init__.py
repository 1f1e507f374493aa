"""Le Choc des Amiraux."""

from searoom.core.language import template
from searoom.core.registry import About, ExtraPage

ABOUT = About(
    key="amiraux",
    title=template("Le Choc des Amiraux"),
    short_title=template("Amiraux"),
    letter="A",
    blurb=template("Cannon, boarding and secret powers, for two to four fleets."),
    pitch=template("Three sailing ships a side, with broadsides, boarding and secret powers."),
    strength=template("Structure"),
    package=__name__,
    screens="searoom.widgets.amiraux",
    scenarios="searoom.scenarios.amiraux",
    rulebook="searoom.rulebook",
    aliases=("chocdesamiraux", "admirals"),
    pages=(
        ExtraPage(
            "tournament",
            template("Tournament"),
            template("Run a tournament"),
            template("Make the draw, and keep the clock and the scores."),
        ),
    ),
    credit=template('<cite lang="fr">Le Choc des Amiraux</cite> is a game of the Duché de Bicolline.'),
)
