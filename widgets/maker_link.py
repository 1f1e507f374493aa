"""The way into the puzzle maker, for any page that shows a position."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.game import changed
from searoom.core.language import tr
from searoom.core.scenario.parts import ScenarioParts
from searoom.files.links import pack
from searoom.files.scenario import Scenario
from searoom.play.match import Match
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button

PREFIX = "make="


def puzzle_link(scenario: Scenario, fleet: int | None = None) -> str:
    """`fleet` is the learner's. Without it, the maker goes by the position."""
    state = scenario.state
    if isinstance(state, ScenarioParts):
        # A fleet's own briefing may be a secret, and a puzzle has its task instead.
        state = changed(state, fleets=tuple(changed(each, notes="") for each in state.fleets))
    bare = replace(scenario, state=state, kind="position", name="", notes="", lesson=None)
    return f"learn.ipynb#{PREFIX}{pack(bare)}" + ("" if fleet is None else f"&fleet={fleet}")


def moment_button(browser: Browser, match: Match, viewer: int | None, moment: int | None = None) -> Markup:
    """For a moment of a game. The link holds only what `viewer` may know: with None, no card's face."""
    go = partial(
        _make_a_puzzle, browser=browser, viewer=viewer, moment=match.at if moment is None else moment
    )
    return button(tr("Make this a puzzle"), partial(go, match=match), class_="in-app")


def _make_a_puzzle(model: M, browser: Browser, match: Match, viewer: int | None, moment: int) -> M:
    position = match.position(moment)
    browser.go(puzzle_link(replace(position, state=match.game.view(position.state, viewer)), viewer))
    return model
