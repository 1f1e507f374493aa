"""Each change does what its sentence says, and nothing else."""

import re
from dataclasses import replace

import pytest

from searoom import check, load
from searoom.balancing.brief import Brief
from searoom.balancing.levers import flaws, is_sound, levers, with_change
from searoom.balancing.picture import picture
from searoom.core.language import speaking

BOARDS = ["amiraux/blockade-run", "amiraux/wreckers-bank", "galleys/open-sea", "galleys/salamis-480"]
WAYS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}


def holds(lever, said, board, new):
    old, figures = board.state, [int(n) for n in re.findall(r"(?<![#\w])\d+", said)]
    were, are = ({ship.id: ship for ship in state.ships} for state in (old, new))
    other = [id for id in were.keys() | are.keys() if were.get(id) != are.get(id)]
    named = all(id in were and board.game.ship_name(old, id) in said for id in other)
    assert all((were.get(id) or are[id]).fleet == lever.seat for id in other)
    assert (new.rules == old.rules) != (lever.kind == "turns")
    assert (new.objectives == old.objectives) != (lever.kind in ("worth", "count", "deadline"))
    match lever.kind:
        case "turns":
            return figures == [new.rules.turns, old.rules.turns]
        case "start":
            assert (new.areas != old.areas) == (", where " in said)
            step = [figures[0] * each for each in WAYS[said.split()[-1][:-1]]]
            gone = ([are[id].pose.x - were[id].pose.x, are[id].pose.y - were[id].pose.y] for id in other)
            return other and all(each == pytest.approx(step, abs=0.01) for each in gone)
        case "removal":
            return named and not are.keys() & other
        case "delay" | "arrival":
            return named and {are[id].arrives for id in other} == {figures[0]}
        case "damage":
            return named and [were[id].strength - are[id].strength for id in other] == figures
        case "addition":
            return len(other) == len(are) - len(were) == (figures or [1])[0]
        case "marines":
            return figures == [sum(s.marines for s in it.ships_of(lever.seat)) for it in (old, new)]
        case "leader":
            return figures == [it.fleets[lever.seat].leader for it in (new, old)]
    ((was, now),) = [pair for pair in zip(old.objectives, new.objectives, strict=True) if pair[0] != pair[1]]
    match lever.kind:
        case "worth":
            return figures[-2:] == [now.points, was.points] and replace(now, points=was.points) == was
        case "count":
            return (was.count - now.count) * lever.way > 0
    return f"turn {now.by_turn}" in said.split("” to “")[1]


@pytest.mark.parametrize("name", BOARDS)
def test_each_sentence_is_true_and_what_is_let_through_breaks_no_rule(name):
    board = load(name)
    for ahead in (0, 1):
        for lever in levers(board, Brief((0.5, 0.5)), ahead, 1 - ahead):
            change = lever.changes[-1]
            after = with_change(board, change)
            assert holds(lever, change.words(), board, change.state), change.words()
            assert (after.state.terrain, after.state.table) == (board.state.terrain, board.state.table)
            english = change.words()
            with speaking("fr"):
                assert change.words() != english
            if ahead and is_sound(after, flaws(board)):
                assert not check(after)
                assert picture(board, after, change.ships).marks or lever.kind in (
                    "turns",
                    "worth",
                    "count",
                    "deadline",
                )


def test_a_fleet_at_its_points_is_given_nothing_more():
    board = load("galleys/open-sea")
    (more,) = [lever for lever in levers(board, Brief((0.5, 0.5)), 0, 1) if lever.kind == "addition"]
    assert not is_sound(with_change(board, more.changes[-1]), flaws(board))
