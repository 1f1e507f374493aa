"""Every kind of event and fault can be said, and a shot is said of the guns that fired it."""

import pytest

from searoom.core.dice import Listed
from searoom.core.events import Outcome
from searoom.core.geometry import Pose
from searoom.core.language import speaking
from searoom.core.physical import PhysicalFault
from searoom.core.scenario.events import ScenarioEvent, ScenarioFault
from searoom.core.scenario.parts import Objective
from searoom.games.amiraux.events import GameEvent
from searoom.games.amiraux.faults import GameFault
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.layouts import layout
from searoom.games.amiraux.orders import Fire
from searoom.games.amiraux.ships import ShipType
from searoom.games.amiraux.state import Fleet, Ship, State
from searoom.games.amiraux.victory import Verdict, verdict
from searoom.games.amiraux.waters import EDGE, Thing
from tests.every_kind import assert_worded


@pytest.mark.parametrize("union", [GameEvent, GameFault, PhysicalFault, ScenarioEvent, ScenarioFault])
def test_every_kind_has_words_in_every_language(union):
    state = layout(2)
    own = {
        Thing: [EDGE, Thing("bf")],
        tuple[Thing, ...]: [(EDGE, Thing("bf"))],
        tuple[tuple[ShipType, int], ...]: [(), (("caravel", 2),)],
        Verdict: [verdict(state)],
        Outcome: [verdict(state).outcome],
        Objective: [Objective(0, "sink", ships=("bf",), wins=wins) for wins in (False, True)],
        int | None: [2],
    }
    assert_worded(GAME, state, union, own)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("side", "at", "words"),
    [
        ("port", (18, 24), {"en": "left", "fr": "gauche"}),
        ("starboard", (30, 24), {"en": "right", "fr": "droite"}),
        ("bow", (24, 31), {"en": "bow", "fr": "proue"}),
        ("stern", (24, 17), {"en": "stern", "fr": "poupe"}),
    ],
)
def test_the_order_the_shot_and_the_refusal_name_the_arc(side, at, words, language):
    ships = Ship("r", 0, "galleon", Pose(24, 24, 0), 15), Ship("b", 1, "galleon", Pose(*at, 0), 15)
    state, order = State((Fleet("Red"), Fleet("Blue")), ships), Fire("r", side, "b")
    after, events = GAME.apply(state, order, Listed([6, 6]), free=True)
    (fault,) = GAME.faults(after, order, free=True)
    with speaking(language):
        said = GAME.describe(state, order), GAME.say(state, events[0]), GAME.say(after, fault)
    assert all(words[language] in text for text in said), said
