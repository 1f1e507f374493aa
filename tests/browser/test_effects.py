"""Shots and sinkings show for a moment and leave nothing behind, unless the reader wants no motion."""

from pathlib import Path

import pytest

import searoom
from searoom.drawing.effects import effects_in
from searoom.drawing.viewport import Viewport
from searoom.widgets.toolkit.handles import happening, overlay

FIGURES = Path(__file__).parents[2] / "scenarios"
STYLES = Path(searoom.__file__).parent / "markup/styles/21-board.css"
EFFECT_SECONDS = 1.6  # By then a step's effects are over: see the board's stylesheet.
SEEN_AT = """seconds => {
    for (const animation of window.played ??= document.getAnimations()) {
        animation.pause();
        animation.currentTime = seconds * 1000;
    }
    const parts = [...document.querySelectorAll(".effect > *")];
    return parts.filter(part => getComputedStyle(part).opacity > 0.2).map(part => part.classList[0]);
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_shot_flies_and_strikes_and_the_ship_goes_down(browser, motion):
    scenario = searoom.load(FIGURES / "amiraux/figures/sinking-each-other.yaml")
    game, result = scenario.game, searoom.resolve(scenario)
    view = Viewport.fitting(game.scene(result.state), 600)
    shown = overlay((), happening(effects_in(game, result.state, result.events)), view)
    with browser.new_page(reduced_motion=motion) as page:
        page.set_content(f'<style>{STYLES.read_text()}</style><svg class="searoom">{shown}</svg>')
        early, later, after = (set(page.evaluate(SEEN_AT, at)) for at in (0.1, 0.7, EFFECT_SECONDS + 0.01))
    if motion == "reduce":
        assert early == later == set()
    else:
        assert early == {"smoke", "ball", "going-down"}
        assert {"flash", "ripple"} <= later
    assert after == set()
