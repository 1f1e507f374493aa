"""Crews without a screen: the talk (A3.2), the silence (A3.3), and each ship's own fire (A6.1)."""

from functools import cache

import pytest

from searoom.core.events import Illegal
from searoom.core.geometry import Pose
from searoom.files.reading import load_shipped, loads
from searoom.files.writing import dumps
from searoom.games.amiraux.aiming import open_shots
from searoom.games.amiraux.orders import Begin, Draw, Fire, FireAll, Move, Pass
from searoom.play.captains import play_game
from searoom.play.crews import Crews, crew_advice, crew_plan
from searoom.play.match import Match

BOARD = "amiraux/two-fleets"


def crew_of(match, fleet):
    return [ship.id for ship in match.state.ships if ship.fleet == fleet]


def after_the_powers():
    match = Match(load_shipped(BOARD), 1)
    for order in (Begin(), Pass(), Pass()):
        match.apply(order)
    return match


@cache
def _two_gunners():
    for seed in range(20):
        match = play_game(load_shipped(BOARD), seed, "easy")
        for at, moment in enumerate(match.moments):
            match.go_to(at)
            if moment.state.phase == "shooting" and not any(
                s.power for s in moment.state.afloat(match.to_act)
            ):
                ships = sorted({ship.id for ship, _ in open_shots(moment.state, match.to_act)})
                if len(ships) == 2:
                    return match, ships
    raise AssertionError


@pytest.fixture
def gunners():
    match, ships = _two_gunners()
    return match.copy(), *ships


def orders_since(match, at):
    return [moment.step.order for moment in match.moments[at + 1 : match.at + 1]]


def test_nothing_moves_until_everybody_is_ready():
    match = after_the_powers()
    first, second, _ = crew_of(match, 0)
    crews = Crews(frozenset({first, second})).readied(match, [first])
    assert crews.waiting_for(match) == [second]
    assert not crews.is_silent(match)
    with pytest.raises(Illegal):
        crews.give(match, match.seats, Draw())
    assert crews.readied(match, [first], ready=False).waiting_for(match) == [first, second]
    crews = crews.readied(match, [second])
    assert crews.is_silent(match)
    assert crews.readied(match, [first], ready=False).is_silent(match)


def test_a_plan_is_seen_by_its_crew_alone_and_vanishes_with_the_talk():
    match = after_the_powers()
    ship = crew_of(match, 0)[0]
    crews = Crews(frozenset({ship})).sketched(match, ship, Move(ship, 5))
    assert crews.plans(match, 0) == {ship: Move(ship, 5)}
    assert crews.plans(match, 1) == crews.plans(match, None) == {}
    assert crews.sketched(match, ship, None).plans(match, 0) == {}
    crews = crews.readied(match, [ship])
    assert crews.plans(match, 0) == {}
    with pytest.raises(Illegal, match="talk is over"):
        crews.sketched(match, ship, Move(ship, 6))


def test_one_ship_holding_leaves_its_crewmate_free_to_fire(gunners):
    match, first, second = gunners
    at, fleet = match.at, match.to_act
    crews = Crews().give(match, [first], Pass())
    assert (match.at, crews.waiting_for(match)) == (at, [second])
    with pytest.raises(Illegal):
        crews.give(match, [first], FireAll(fleet))
    crews.give(match, [second], FireAll(fleet))
    *shots, last = orders_since(match, at)
    assert {(type(shot), shot.ship) for shot in shots} == {(Fire, second)}
    assert last == Pass()


def test_the_fleet_passes_once_when_all_hold(gunners):
    match, first, second = gunners
    at = match.at
    Crews().give(match, [first], Pass()).give(match, [second], Pass())
    assert orders_since(match, at) == [Pass()]


def test_a_seat_is_neither_offered_nor_allowed_a_crewmates_shot(gunners):
    match, first, second = gunners
    offered = match.game.options(match.seating.narrowed(match.state, [first]))
    assert {order.ship for order in offered if isinstance(order, Fire)} == {first}
    theirs = next(o for o in match.game.options(match.state) if isinstance(o, Fire) and o.ship == second)
    with pytest.raises(Illegal, match="not for the seat"):
        Crews().give(match, [first], theirs)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_of_single_seats_talks_every_turn_and_leaves_an_ordinary_record(seed):
    match = Match(load_shipped(BOARD), seed)
    crews, talks = Crews(frozenset(match.seats)), []
    while match.to_act is not None:
        seats, at = crews.waiting_for(match), match.at
        if crews.waits_for_talk(match):
            talks.append(match.state.turn)
            for seat in seats:
                if plan := crew_plan(match, seat, "easy"):
                    assert not match.game.faults(match.seating.sketching(match.state, seat), plan)
            crews = crews.readied(match, seats)
        elif seats:
            crews = crews.give(match, seats[-1:], crew_advice(match, seats[-1:], "easy").order)
            assert all(o.ship == seats[-1] for o in orders_since(match, at) if isinstance(o, Fire | Move))
        else:
            match.apply(match.game.options(match.state)[0])
    assert talks == list(range(1, match.state.turn + 1))
    assert Match(loads(dumps(match.record()), "record")).state == match.state


def test_a_computer_crewmate_keeps_to_its_plan_unless_it_cannot():
    match = after_the_powers()
    match.apply(Draw())
    (ship,) = match.waiting_for
    assert crew_advice(match, [ship], "good", Move(ship, 5.25)).order == Move(ship, 5.25)
    # A4.1: a caravel sails at most 10 inches.
    assert (
        crew_advice(match, [ship], "good", Move(ship, 11)).order == crew_advice(match, [ship], "good").order
    )


def test_a_computer_crewmate_gives_up_a_plan_that_would_now_collide():
    match = after_the_powers()
    match.apply(Draw())
    (ship,) = match.waiting_for
    near_the_edge = match.state.with_ship(ship, pose=Pose(24, 39, 0))
    match.moments[-1] = match.moments[-1]._replace(state=near_the_edge)
    assert "collision" in [event.kind for event in match.copy().apply(Move(ship, 10))]
    assert crew_advice(match, [ship], "good", Move(ship, 10)).order != Move(ship, 10)
