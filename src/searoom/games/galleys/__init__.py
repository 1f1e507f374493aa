"""The galley variant of Impetus."""

from searoom.core.language import template
from searoom.core.registry import About

ABOUT = About(
    key="galleys",
    title=template("Galleys"),
    short_title=template("Galleys"),
    letter="G",
    blurb=template("Rams and oars in the ancient Mediterranean, with a fleet builder."),
    pitch=template("Oared fleets of the ancient world, with rams, marines and flanks to find."),
    strength=template("VBU"),
    package=__name__,
    screens="searoom.widgets.galleys",
    scenarios="searoom.scenarios.galleys",
    rulebook="searoom.rulebook",
    aliases=("galley", "galeres"),
    credit=template("<cite>Impetus</cite> and its naval variant are by Dadi&amp;Piombo."),
)
