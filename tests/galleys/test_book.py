"""The galley rulebook: what its worked examples come to, and its fleet lists against the engine's."""

import json
import re

import pytest

from searoom.book.notebooks import RULEBOOK, read_page
from searoom.files import shipped
from searoom.files.reading import load
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.victory import standing
from searoom.play.resolve import resolve

SUNK = {"status": "sunk"}
# Each figure's ships after its steps and dice, worked by hand from the rules.
WORKED = {
    # 7 dice score 1 hit; 3 VBU − 1 − 1 for disorder is 1; a 3 fails, and a periplous sinks her (G6.8).
    "first-ram": {"r": {"at": (41, 40)}, "b": SUNK},
    # A 4, less 1 beyond the radius, misses grade B's 4 (G3.2).
    "rallying": {"r": {"disordered": True}},
    # A 4 passes for the second move, and fails at −1 for the third, which is still made (G3.4).
    "further-moves": {"r": {"at": (29, 15), "disordered": True}},
    # Her middle was 2 west and 4 south of the corner at (42, 41.5), and goes 45° round it (G4.3).
    "wheeling": {"r": {"at": (42 - 6 / 2**0.5, 41.5 - 2 / 2**0.5), "heading": 45}},
    "grounding": {"r": SUNK},
    "backing-off": {"r": {"at": (37, 40), "disordered": True}},
    "evasion": {"b": {"at": (42, 48), "disordered": False}, "r": {"at": (40, 40)}},
    # A pair of 5s is 1 hit; a 5 beats 5 − 1 by 1 (G5.3).
    "hits-and-cohesion": {"b": {"vbu": 4, "disordered": True}},
    # A 6 and two 5s are 2 hits; a 2 beats 3 − 2 by 1.
    "ramming": {"b": {"vbu": 2, "disordered": True}, "r": {"vbu": 3}},
    "periplous": {"b": SUNK, "r": {"at": (34, 40)}},
    # 9 dice score 3 hits; the critical number is never below 1, and a 3 beats it by 2. All stop together.
    "column": {"b": {"vbu": 1}, "r1": {"at": (50.5, 40)}, "r3": {"at": (30.5, 40)}},
    "dragged-under": {"b": SUNK, "r1": SUNK, "r2": SUNK},
    # 14 dice score 3 hits and 7 score 1. Rome's 3 passes against 4; Carthage's 5 beats 2 by 3 (G7.4).
    "boarding": {"r": {"vbu": 5, "disordered": True}, "b": {"vbu": 2}},
    # 3 hits pooled against 1. Only the main ship tests: her 2 passes against 2, and b's 4 beats 2 by 2.
    "three-against-one": {"r1": {"vbu": 3, "disordered": True}, "r2": {"disordered": False}, "b": {"vbu": 3}},
}


def worked(name):
    return resolve(load(f"galleys/figures/{name}"))


@pytest.mark.parametrize("name", WORKED)
def test_a_worked_example_comes_to_what_the_rules_say(name):
    result = worked(name)
    assert result.problems == ()
    for id, wanted in WORKED[name].items():
        ship = result.state.ship(id)
        for key, value in wanted.items():
            assert getattr(ship.pose if key in ("at", "heading") else ship, key) == pytest.approx(value), (
                id,
                key,
            )


def test_the_wheel_in_a_zone_is_refused():
    assert [problem.rule for problem in worked("zone-of-control").problems] == ["G4.4"]


def test_a_second_coast_and_a_second_island_need_a_six():
    result = worked("set-up-the-table")
    assert [event.facts["needs"] for event in result.events if event.kind == "terrain"] == [6, 6]
    assert [land.kind for land in result.state.terrain] == ["coast", "island"]


def test_the_defender_deploys_first_and_last():
    result = worked("deployment")
    deployed = [(e.facts["fleet"], e.facts["count"]) for e in result.events if e.kind == "set_out"]
    assert (result.state.defender, deployed) == (0, [(0, 3), (1, 5), (0, 2)])


def test_losses_count_captures_and_flagships():
    state = worked("breaking").state
    assert [tuple(standing(state, fleet)) for fleet in (0, 1)] == [(15, 2, 0, 0), (13, 4, 1, 0)]
    assert worked("missions").outcome[:2] == ((0,), "G8.3")


def test_every_shipped_figure_is_in_the_book():
    figures = read_page("galleys").figures + read_page("scenarios").figures
    positions = [figure.position for figure in figures if figure.position.startswith("galleys/")]
    assert sorted(positions) == shipped.names("galleys/figures/")


def printed_lists():
    cells = json.loads((RULEBOOK / "galleys.ipynb").read_text(encoding="utf-8"))["cells"]
    (text,) = ["".join(cell["source"]) for cell in cells if cell["source"][0].startswith("### The ten lists")]
    return re.findall(r"</summary>(.*?)</details>", text, flags=re.DOTALL)


@pytest.mark.parametrize(("key", "text"), list(zip(LISTS, printed_lists(), strict=True)), ids=list(LISTS))
def test_each_printed_list_is_the_engines(key, text):
    wanted = LISTS[key]
    rows = re.findall(r"^\| (.+) \| (\d+) \| (\d+) \| (.+) \|$", text, flags=re.MULTILINE)
    printed = [
        (
            re.findall(r"\w+is\b", ships.lower()),
            int(least),
            int(most),
            "★" in ships,
            re.findall(r"\d+", price),
        )
        for ships, least, most, price in rows
    ]
    assert printed == [
        (
            list(each.points),
            each.least,
            each.most,
            each.star,
            [*map(str, dict.fromkeys(each.points.values()))],
        )
        for each in wanted.allowances
    ]
    assert f"The command structure is {' or '.join(wanted.commands)}. Crews are grade {wanted.grade}," in text
    assert ("corvus" in text) == bool(wanted.corvus)
    if regrade := wanted.regrade:
        who = "up to half of the ships" if regrade.half else "any ship"
        way = "rise" if regrade.points > 0 else "drop"
        assert f"{who} may {way} to {regrade.grade} for {abs(regrade.points)} points" in text
    else:
        assert "cannot be changed" in text
