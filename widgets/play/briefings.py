"""A fleet's own briefing, which is shown to that fleet alone."""

from collections.abc import Sequence

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.language import tr
from searoom.core.scenario.parts import own_briefings
from searoom.markup.tags import join
from searoom.markup.users_text import formatted
from searoom.widgets.play.screen import Screen
from searoom.widgets.toolkit.controls import aside, fold


def briefings(state: State, fleets: Sequence[int], *, open: bool = False, key: str = "") -> Markup:
    """Those of `fleets`. Where several share the screen, each stays folded until its reader opens it."""
    warning = tr("No other fleet is shown this. But the board's file and link hold every fleet's briefing.")
    return join(
        *(
            fold(
                tr("For {fleet} only: your briefing", fleet=state.fleets[fleet].name),
                formatted(notes),
                aside(warning),
                key=f"briefing-{fleet}-{len(fleets)}{key}",
                open=open and len(fleets) == 1,
            )
            for fleet, notes in own_briefings(state).items()
            if fleet in fleets
        )
    )


def briefing_in_play(screen: Screen) -> Markup:
    """On a shared screen it is that of the fleet to act, and folds again when the screen is passed."""
    alone = len(screen.people) == 1
    fleets = [fleet for fleet in screen.people if alone or fleet == screen.actor]
    return briefings(screen.state, fleets, key="-in-play")
