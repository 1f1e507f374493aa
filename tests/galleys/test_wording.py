"""Every kind of event and fault has its sentence, in each language."""

from typing import get_args

import pytest

from searoom.core.events import Outcome
from searoom.games.galleys.cohesion import Condition, cohesion
from searoom.games.galleys.dice_tests import Cohesion, Discipline
from searoom.games.galleys.events import GameEvent
from searoom.games.galleys.faults import GameFault, NamedShip
from searoom.games.galleys.game import GAME
from searoom.games.galleys.setup_faults import Choices
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.games.galleys.sums import Sum, Term
from searoom.games.galleys.victory import Standing
from tests.every_kind import assert_worded
from tests.galleys.tables import island

STATE = State(
    fleets=(Fleet("Rome"), Fleet("Carthage", edge="north")),
    ships=(Ship("r", 0, "triremis"), Ship("b", 1, "biremis")),
    terrain=(island(1, 1, 2, 2),) * 3,
)
OWN = {
    NamedShip: ["b"],
    Choices: [("triremis", "hexeris"), ("good",), ("A", "B")],
    Sum: [Sum.of(Term("vbu", 3, "G6.2"), Term("disordered", -1, "G5.5"))],
    Discipline: [Discipline("A", Sum(())), Discipline("C", Sum.of(Term("flagship", 1, "G3.2")))],
    Cohesion: [cohesion(Condition(*ship), 1, die) for *ship, die in ((3, 1, 1), (3, 0, 5), (8, 0, 6))],
    Outcome: [Outcome((0,), "G8.1", (4, 1)), Outcome((), "G8.3", (0, 0))],
    tuple[int, ...]: [(0, 1)],
    tuple[Standing, ...]: [(Standing(10, 2), Standing(9, 5))],
}


@pytest.mark.parametrize("union", [GameEvent, GameFault], ids=["events", "faults"])
def test_every_kind_is_worded(union):
    assert_worded(GAME, STATE, union, OWN)


def test_no_two_kinds_share_a_name():
    for kinds in map(get_args, (GameEvent, GameFault)):
        assert len({kind.kind for kind in kinds}) == len(kinds)
