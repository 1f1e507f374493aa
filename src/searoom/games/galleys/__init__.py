"""The galley variant of Impetus."""

from searoom.core.registry import About

ABOUT = About(
    key="galleys",
    title="Galleys",
    short_title="Galleys",
    letter="G",
    blurb="Rams and oars in the ancient Mediterranean, with a fleet builder.",
    strength="VBU",
    package=__name__,
    screens="searoom.widgets.galleys",
    scenarios="searoom.scenarios.galleys",
    rulebook="searoom.rulebook",
    aliases=("galley", "galeres"),
    credit="<cite>Impetus</cite> and its naval variant are by Dadi&amp;Piombo.",
)
