"""The way into the puzzle maker, for any page that shows a position."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.game import changed
from searoom.core.language import tr
from searoom.core.scenario.parts import ScenarioParts
from searoom.files.links import pack
from searoom.files.scenario import Scenario
from searoom.play.match import Match
from searoom.widgets.toolkit.controls import link_button

PREFIX = "make="


def puzzle_link(scenario: Scenario, fleet: int | None = None) -> str:
    """`fleet` is the learner's. Without it, the maker goes by the position."""
    state = scenario.state
    if isinstance(state, ScenarioParts):
        # A fleet's own briefing may be a secret, and a puzzle has its task instead.
        state = changed(state, fleets=tuple(changed(each, notes="") for each in state.fleets))
    bare = replace(scenario, state=state, kind="position", name="", notes="", lesson=None)
    return f"learn.ipynb#{PREFIX}{pack(bare)}" + ("" if fleet is None else f"&fleet={fleet}")


def moment_link(match: Match, viewer: int | None, moment: int | None = None) -> Markup | None:
    """For a moment of a game. It holds only what `viewer` may know: with None, no card's face."""
    position = match.position(moment)
    if match.game.to_act(position.state) is None:
        return None
    address = puzzle_link(replace(position, state=match.game.view(position.state, viewer)), viewer)
    return link_button(tr("Make this a puzzle"), address)
