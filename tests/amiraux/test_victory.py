import pytest

from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.layouts import off_the_table
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.victory import verdict
from searoom.games.amiraux.wording import explain
from tests.amiraux.positions import after, caravel, frigate, galleon, position, rock


def sheet(*lines, scoring="sum"):
    """Each line is a fleet's structure afloat, its trophies and its powers in hand."""
    state = off_the_table("ABC"[: len(lines)], HouseRules(scoring=scoring))
    for fleet, (structure, trophies, powers) in enumerate(lines):
        for ship in state.afloat(fleet):
            left = structure if ship.type == "frigate" else 0
            state = state.with_ship(ship.id, structure=left, status="afloat" if left else "sunk")
        state = state.with_fleet(fleet, trophies=trophies, hand=POWERS[:powers])
    return state


@pytest.mark.parametrize(
    ("lines", "scoring", "winners", "rule"),
    [
        ([(1, 0, 0), (0, 12, 0)], "sum", (0,), "A10.1"),
        ([(10, 0, 9), (5, 6, 0)], "sum", (1,), "A10.2"),
        ([(10, 0, 2), (4, 6, 3)], "sum", (1,), "A10.2"),
        ([(10, 0, 3), (4, 6, 3)], "sum", (0, 1), "A10.3"),
        ([(10, 0, 0), (9, 6, 9)], "ranked", (0,), "A10.2"),
        ([(10, 0, 9), (10, 2, 0)], "ranked", (1,), "A10.2"),
        ([(10, 2, 1), (10, 2, 0)], "ranked", (0,), "A10.2"),
        ([(0, 20, 0), (2, 0, 0), (1, 0, 0)], "sum", (1,), "A10.2"),
        ([(0, 12, 0), (0, 10, 0)], "sum", (0,), "A10.3"),
    ],
)
def test_a10_1_a10_2_and_a10_3_who_wins(lines, scoring, winners, rule):
    assert verdict(sheet(*lines, scoring=scoring)).outcome[:2] == (winners, rule)


def test_a_tie_break_is_explained_with_its_sums():
    state = sheet((10, 0, 2), (4, 6, 3), (0, 12, 0))
    assert explain(state, verdict(state)) == [
        "With no ship afloat, C cannot win.",
        "Structure plus trophies: A 10 + 0 = 10 and B 4 + 6 = 10.",
        "That is a tie, so compare powers in hand: B 3 and A 2.",
        "B wins.",
    ]


@pytest.mark.parametrize(("ship", "trophy"), [(caravel, 2), (galleon, 4), (frigate, 6)])
def test_a10_2_and_a9_3_a_ram_takes_the_trophy_but_not_the_treasure(ship, trophy):
    end = after(position(caravel("r", 24, 10), ship("b", 24, 15, 90, structure=1, treasure=1)), Move("r", 10))
    assert (end.fleets[0].trophies, end.ship("r").treasure) == (trophy, 0)


def test_a10_4_a_push_onto_a_reef_scores_but_running_aground_does_not():
    state = position(
        caravel("r", 24, 10), caravel("b", 24, 18, 90, structure=3), terrain=(rock(20, 19, 30, 22),)
    )
    assert after(state, Move("r", 10)).fleets[0].trophies == 2
    end = after(position(caravel("r", 24, 44, structure=1), caravel("b", 5, 5)), Move("r", 5))
    assert (end.ship("r").status, [fleet.trophies for fleet in end.fleets]) == ("sunk", [0, 0])
