"""The worked cases, each of which states its result in its first lines, and the published examples."""

import re
from pathlib import Path

import pytest
import yaml

from searoom.files.reading import load
from searoom.games.galleys.cohesion import HITS, Condition, cohesion
from searoom.games.galleys.orders import RollOff
from searoom.play.resolve import resolve
from tests.galleys.tables import at, played, ship, table


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("cases/*.yaml")), ids=lambda path: path.stem
)
def test_worked_case(path):
    resolution = resolve(load(path))
    assert resolution.problems == ()
    results = re.findall(r"# Result: (\w+): (.*)", path.read_text())
    assert results
    for id, claims in results:
        galley = resolution.state.ship(id)
        found = {**vars(galley), "vbu": galley.vbu, "at": at(*galley.pose.at), "heading": galley.pose.heading}
        for key, value in yaml.safe_load("{" + re.sub(r"([a-z]) ", r"\1: ", claims) + "}").items():
            assert found[key] == value, (id, key)


@pytest.mark.parametrize(
    ("faces", "hits"),
    [((2, 5, 6), 1), ((2, 3, 5, 5), 1), ((5,), 0), ((5, 5, 5), 1), ((5, 5, 5, 5, 6, 6, 4), 4)],
)
def test_g5_1_sixes_and_pairs_of_fives_hit(faces, hits):
    assert HITS.total(faces) == hits


@pytest.mark.parametrize(
    ("condition", "hits", "die", "critical", "passed", "loss"),
    [
        pytest.param(Condition(7), 1, 6, 6, False, 1, id="published: VBU 7, one hit and a 6"),
        pytest.param(Condition(5), 1, 6, 4, False, 2, id="published: critical number 4 and a 6"),
        pytest.param(Condition(5, disordered=True), 1, 4, 3, False, 1, id="G5.2 disorder"),
        pytest.param(Condition(5, leader=True), 1, 5, 5, True, 0, id="G5.2 the leader"),
        pytest.param(Condition(2), 5, 1, 1, True, 0, id="G5.2 never below 1"),
        pytest.param(Condition(7, leader=True), 1, 6, 7, False, 1, id="G5.3 a 6 always fails"),
        pytest.param(Condition(3), 1, 5, 2, False, 3, id="G5.3 the excess is lost"),
        pytest.param(Condition(4, disordered=True), 1, 2, 2, True, 1, id="G5.4 a pass in disorder"),
    ],
)
def test_g5_2_g5_3_and_g5_4_cohesion(condition, hits, die, critical, passed, loss):
    test = cohesion(condition, hits, die)
    assert (test.critical.total, test.passed, test.loss) == (critical, passed, loss)


def test_published_initiative_is_ten_against_seven():
    start = table(
        ship("r", 9, 9), ship("b", 9, 70), red={"leader": 2}, blue={"leader": 3}, phase="initiative"
    )
    state, (event,) = played(start, RollOff(), 4, 4, 1, 3)
    assert (event.facts["totals"], state.side) == ((10, 7), 0)
