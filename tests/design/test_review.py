"""Faults and advice, and the shipped boards."""

from dataclasses import replace

import pytest

from searoom.core.geometry import Box, Pose
from searoom.core.refusal import Refusal
from searoom.core.table import Land
from searoom.editing.piece import Scenery, ShipPiece
from searoom.editing.review import Review, review
from searoom.editing.selection import outlines
from searoom.editing.setup import amended
from searoom.editing.symmetry import to_every_seat
from searoom.files import shipped
from searoom.files.reading import load_shipped
from searoom.games.galleys.editing import set_out

BOARDS = [name for name in shipped.names() if shipped.is_board(name)]


def with_rocks(name, *boxes):
    return amended(load_shipped(name), terrain=tuple(Land("island", Box(*box).corners) for box in boxes))


@pytest.mark.parametrize(("gap", "narrow"), [(0, False), (1.4, True), (1.5, False)])
def test_a_channel_narrower_than_a_frigate_gets_advice_and_no_fault(gap, narrow):
    found = review(with_rocks("amiraux/two-fleets", (20, 22, 23, 26), (23 + gap, 22, 28, 26)))
    assert not found.faults
    assert [remark.pieces for remark in found.advice] == [(Scenery("land", 0), Scenery("land", 1))] * narrow
    assert all("1.4″ wide" in remark.text and "1.5″" in remark.text for remark in found.advice)


def test_the_edge_makes_a_channel_and_land_in_the_gap_unmakes_it():
    (remark,) = review(with_rocks("galleys/open-sea", (3, 35, 9, 45))).advice
    assert "the west edge is only 3 cm wide" in remark.text
    assert not review(with_rocks("galleys/open-sea", (3, 35, 9, 45), (0, 33, 4, 47))).advice


@pytest.mark.parametrize(
    ("name", "ship", "rule", "gap"),
    [("amiraux/two-fleets", "rf", "A4.6", 1), ("galleys/open-sea", "a1", "G4.3", 0.3)],
)
def test_a_ship_facing_a_cliff_has_no_safe_first_move(name, ship, rule, gap):
    scenario = replace(with_rocks(name, (10, 26, 38, 28)), kind="position")
    state = scenario.state
    bow = max(y for _, y in scenario.game.hull(state, ship, Pose(0, 0, 0)).points)
    for heading, stuck in ((0, True), (180, False)):
        ships = tuple(replace(s, pose=Pose(24, 26 - gap - bow, heading)) for s in state.ships if s.id == ship)
        advice = review(amended(scenario, ships=ships)).advice
        assert [(remark.rule, remark.pieces) for remark in advice] == [(rule, (ShipPiece(ship),))] * stuck


def test_a_column_is_not_stuck_behind_its_own_leader():
    scenario = load_shipped("galleys/open-sea")
    assert review(replace(scenario, state=set_out(scenario.state, 0, "column"))) == Review()


def test_treasure_nearer_one_seat_gets_advice_until_every_seat_has_one():
    scenario = amended(load_shipped("amiraux/two-fleets"), treasure=((21, 27),))
    (remark,) = review(scenario).advice
    # The seats are 16 from the middle (A2.4), and the chest is 4.24 of that towards Red.
    assert remark.text == "Red is 11.75″ from its nearest treasure, but Blue is 20.25″ from its own."
    assert not review(to_every_seat(scenario, [Scenery("token", 0)], "rotate")).advice


def test_a_fault_points_at_its_pieces_and_its_rule():
    (fault,) = review(
        amended(with_rocks("amiraux/two-fleets", (20, 20, 28, 28)), treasure=((24, 24),))
    ).faults
    assert (fault.rule, fault.pieces) == ("A9.3", (Scenery("token", 0), Scenery("land", 0)))


@pytest.mark.parametrize("name", BOARDS)
def test_a_shipped_board_is_legal_and_has_a_briefing(name):
    scenario = load_shipped(name)
    assert review(scenario)._replace(waived=()) == Review()
    assert len(scenario.notes.split()) > 25


@pytest.mark.parametrize("name", BOARDS)
def test_a_shipped_board_is_the_same_from_every_seat_unless_it_says_otherwise(name):
    scenario = load_shipped(name)
    scenery = [piece for piece in outlines(scenario) if piece.kind != "ship"]

    def unchanged_by(how):
        try:
            to_every_seat(scenario, scenery, how)
        except Refusal as refusal:
            return "already" in str(refusal)

    assert unchanged_by("rotate") or unchanged_by("mirror") or "and change sides" in scenario.notes


def test_the_galley_boards_include_both_missions_and_a_great_battle():
    states = [load_shipped(name).state for name in BOARDS if name.startswith("galleys/")]
    assert {"escort", "repression"} <= {fleet.mission for state in states for fleet in state.fleets}
    assert 400 in {state.points for state in states}
