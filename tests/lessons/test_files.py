"""A lesson of one's own: the manual's example, each sort of goal, scripted dice, and slips."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from searoom.cli.commands import app
from searoom.core.dice import PIPS, DiceError
from searoom.files.problems import Unreadable
from searoom.files.reading import load, loads
from searoom.files.schema import schema_text
from searoom.games.amiraux.orders import Move
from searoom.lessons.dice import Scripted, Throws
from searoom.lessons.goals import judge
from searoom.lessons.script import lesson_problems, play_through
from tests.files.samples import changed

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
GOAL = "{ship: foe, is: sunk}"


def test_the_manuals_example_passes_the_check_and_a_spoilt_one_does_not(tmp_path):
    file = tmp_path / "finish-it.yaml"
    file.write_text(EXAMPLE, encoding="utf-8")
    assert CliRunner().invoke(app, ["check", str(file)]).exit_code == 0
    file.write_text(changed(EXAMPLE, "structure: 2", "structure: 3"), encoding="utf-8")
    result = CliRunner().invoke(app, ["check", str(file)])
    assert result.exit_code == 1 and "solution misses a goal" in result.output


def test_every_key_is_documented():
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    parts = [part for name, part in json.loads(schema_text())["$defs"].items() if "Lesson" in name]
    assert parts and {key for part in parts for key in part["properties"]} <= quoted


@pytest.mark.parametrize(
    ("goal", "wanted", "found"),
    [
        (GOAL, "Sink Blue's galleon", "Blue's galleon is still afloat."),
        ("{ship: you, is: afloat}", "Keep Red's caravel afloat", None),
        ("{ship: you, is: locked, say: Grapple}", "Grapple", "is not locked to any ship."),
        ("{ship: foe, loses: 2}", "Do 2 damage to Blue's galleon", "Blue's galleon took no damage."),
        ("{ship: you, loses_at_most: 1}", "Allow at most 1 damage to Red's caravel", None),
        ("{ship: you, reaches: [24, 23]}", "Bring Red's caravel into the ring", None),
        ("{ship: you, reaches: [24, 24]}", "Bring Red's caravel into the ring", "1″ short of the ring."),
        ("{ship: you, reaches: [24, 18]}", "Bring Red's caravel into the ring", "1″ past the ring."),
        (
            "{ship: you, reaches: [27, 21]}",
            "Bring Red's caravel into the ring",
            "1″ to the left of the ring.",
        ),
        ("{ship: you, heading: 345}", "Point Red's caravel along the green arrow", None),
        (
            "{ship: you, heading: 340}",
            "Point Red's caravel along the green arrow",
            "20° to the right of the arrow.",
        ),
        ("{ship: you, treasure: 1}", "End with 1 treasure aboard Red's caravel", "caravel: 0."),
        ("{happens: A4.1}", "Bring rule A4.1 into play", None),
        ("{saw: {event: sailed, ship: you}, say: 'Go {least_caravel} {a} {'}", "Go 5″ {a} {", None),
        ("{never: {event: turned}, say: Go straight}", "Go straight", None),
        ("{wins: true}", "Win the game", "The game goes on."),
    ],
)
def test_a_goal_is_judged_and_worded_after_5_inches_due_north(goal, wanted, found):
    scenario = loads(changed(EXAMPLE, GOAL, goal))
    (finding,) = judge(scenario.lesson, play_through(scenario, [Move("you", 5)])[0]).findings
    assert (finding.wanted, finding.met) == (wanted, found is None)
    assert finding.found.endswith(found) if found else not finding.found


def test_a_galley_reaches_a_ring_with_her_bow():
    scenario = load("galleys/lessons/row")
    (goal,), (order,) = scenario.lesson.keys.goal, scenario.lesson.mistake
    bow = scenario.state.ship(order.ship).pose.y + 4 + order.distance
    (finding,) = judge(scenario.lesson, play_through(scenario, [order])[0]).findings
    assert (
        finding.found
        == f"Red's triremis stopped {goal.reaches[1] - goal.within - bow:g} cm short of the ring."
    )


def scripted(rows):
    keys = loads(changed(EXAMPLE, "  orders: 1", f"  dice: {rows}")).lesson.keys
    return Scripted(Throws.of(keys), "seed")


def test_rows_of_dice_are_cut_or_repeated_and_single_dice_keep_their_own_turn():
    dice = scripted("[[2, 4, 6], 3, [1, 5], 4]")
    rolls = [dice.roll(count, PIPS, "a test").faces for count in (1, 2, 5, 1, 1, 2)]
    assert rolls == [(3,), (2, 4), (1, 5, 1, 5, 1), (4,), (4,), (1, 5)]


def test_dice_that_always_tie_are_refused_and_do_not_hang():
    scenario = load("galleys/lessons/whole-turn")
    with pytest.raises(DiceError, match="tie for ever"):
        scenario.game.apply(scenario.state, scenario.game.options(scenario.state)[0], scripted("[[3, 3]]"))


@pytest.mark.parametrize(
    ("clean", "slip", "cause"),
    [
        ("kind: position", "kind: scenario", "Only a position can be a lesson"),
        (f"  goal:\n    - {GOAL}\n", "", "goal"),
        (GOAL, "{ship: fo, is: sunk}", "'foe'"),
        (GOAL, "{ship: foe, is: snuk}", "'sunk'"),
        (GOAL, "{ship: foe, is: captured}", "No ship is ever captured in this game"),
        (GOAL, "{is: sunk}", "'is' needs a 'ship'"),
        (GOAL, "{ship: foe}", "Say what becomes of this ship"),
        (GOAL, "{say: Win}", "needs something to judge"),
        (GOAL, "{saw: {event: ram}}", "needs a 'say'"),
        (GOAL, "{saw: {event: ram, ship: yuo}, say: Ram}", "'you'"),
        ("orders: 1", "coach: [{when: never, say: Hello}]", "may-board"),
        ("orders: 1", "assumes: wind", "first_to_move"),
        ("orders: 1", "crew: yuo", "'you'"),
        ("rule: A5.1", "rule: ramming", "Expected a clause's number"),
        ("rule: A5.1", "rule: G6.1", "G6.1 is a clause of the other game"),
        ("hint:", "hnit:", "'hint'"),
        ("orders: 1", "orders: 0", "at least 1"),
        ("orders: 1", "dice: [7]", "at most 6"),
        ("orders: 1", "hide: tming", "'timing'"),
        ("orders: 1", "opening: [{pass: true}, {pass: true}]", "Only one order"),
        ("distance: 5}", "distance: 5, dice: [1]}", "lesson's own 'dice'"),
        ("mistake: {move: you", "mistake: {move: yuo", "'you'"),
    ],
)
def test_a_slip_is_told_with_its_line(clean, slip, cause):
    with pytest.raises(Unreadable) as caught:
        loads(changed(EXAMPLE, clean, slip))
    (problem,) = caught.value.problems
    assert cause in problem.cause and problem.line


@pytest.mark.parametrize(
    ("clean", "slip", "cause"),
    [
        ("start: 18", "start: -18", "solution misses a goal: Sink Blue's galleon."),
        ("distance: 10", "distance: 11", "solution is not allowed."),
        ("distance: 5}", "distance: 10, turn: {start: 20}}", "mistake meets its goal."),
        ("mistake: {move: you, distance: 5}", "mistake: [{move: you, distance: 5}, {pass: true}]", "order 2"),
        ("orders: 1", "turns: 2", "mistake needs another order."),
    ],
)
def test_a_lesson_that_does_not_work_is_told(clean, slip, cause):
    (problem,) = lesson_problems(loads(changed(EXAMPLE, clean, slip)))
    assert cause in problem.text
