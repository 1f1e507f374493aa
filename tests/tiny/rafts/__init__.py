"""Rafts: about the least that a game can be. Searoom finds it only through its entry point."""

from searoom.core.registry import About

ABOUT = About(
    key="rafts",
    title="Rafts on the Millpond",
    short_title="Rafts",
    letter="R",
    blurb="Paddle close and throw turnips.",
    strength="Logs",
    package=__name__,
    screens=__name__,
    scenarios=f"{__name__}.boards",
    rulebook=__name__,
    aliases=("radeaux",),
)
