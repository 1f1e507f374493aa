from dataclasses import replace

import pytest

from searoom.games.amiraux import turn
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.layouts import layout
from searoom.games.amiraux.orders import Begin, Draw, Fight, Fire, Give, Move, Pass, Play
from searoom.games.amiraux.powers import POWERS
from tests.amiraux.positions import at, caravel, frigate, galleon, played, position, refused


def discussed(state):
    return played(state, Begin(), *[Pass()] * len(state.fleets)).state


def test_a3_1_discussion_movement_shooting_boarding_and_round_again():
    state = played(
        position(frigate("r", 22.3, 18), galleon("b", 24, 24), rules={"first_to_move": "frigate"}), Begin()
    ).state
    phases = []
    for step in (Pass(), Move("r", 6, board="b"), (Draw(), 1), Pass(), Pass(), (Fight("r", "b"), 1, 1, 3, 4)):
        phases.append(state.phase)
        state = played(state, step).state
    assert phases == ["discussion", "movement", "aiming", "shooting", "shooting", "boarding"]
    assert (state.turn, state.phase) == (2, "discussion")


def test_a3_2_powers_are_given_only_in_discussion_and_to_ones_own_ships():
    state = played(layout(2), Begin()).state
    assert refused(state, Give("bc", "keg"), free=False) == ["A3.1"]
    assert GAME.to_act(played(state, Give("rc", "keg")).state) == 0
    assert GAME.to_act(played(state, Give("rc", "keg"), Give("rg", "anchor"), Give("rf", "pact")).state) == 1
    assert refused(discussed(layout(2)), Give("rc", "keg"), free=False)


@pytest.mark.parametrize(("first", "types"), [("caravel", "cgf"), ("frigate", "fgc")])
def test_a3_4_and_a3_5_each_type_draws_its_own_lot_and_goes_clockwise(first, types):
    state, moved = discussed(layout(4, rules=HouseRules(first_to_move=first))), []
    for lot in (3, 1, 4):
        state = played(state, (Draw(), lot)).state
        assert refused(state, Move(state.ships_due[1], 5), free=False) == ["A3.5"]
        for _ in range(4):
            moved.append(turn.asked(state).id)
            state = played(state, Move(moved[-1], 5)).state
    assert moved == [
        fleet + kind for kind, order in zip(types, ("gprb", "rbgp", "prbg"), strict=True) for fleet in order
    ]


def test_a3_5_and_a2_7_clockwise_is_round_the_table_however_the_fleets_are_listed():
    state = layout(3)
    state = replace(state, ships=tuple(replace(ship, fleet=(0, 2, 1)[ship.fleet]) for ship in state.ships))
    assert played(discussed(state), (Draw(), 1)).state.ships_due == ("rc", "bc", "gc")


def test_a6_1_and_a6_8_fleets_fire_in_any_order_and_one_with_no_target_is_not_asked():
    state = at(
        "aiming", caravel("r", 10, 24), caravel("b", 14, 24), caravel("g", 18, 24), caravel("p", 40, 3, 45)
    )
    orders = {played(state, (Draw(), a, b)).state.fleets_due for a in (1, 2, 3) for b in (1, 2)}
    assert len(orders) == 6
    assert {frozenset(order) for order in orders} == {frozenset({0, 1, 2})}
    assert refused(played(state, (Draw(), 2, 1)).state, Fire("r", "starboard", "b"), free=False) == ["A6.1"]


def test_a7_4_a_boarded_ship_loses_her_move_and_fights_in_the_same_turn():
    state = played(
        at("movement", caravel("r", 25.5, 16), frigate("b", 24, 24)), Move("r", 8, board="b")
    ).state
    assert GAME.options(played(state, (Draw(), 1), Pass(), Pass()).state) == [Fight("r", "b")]


def test_a7_8_pairs_fight_once_in_the_order_in_which_they_locked():
    ships = caravel("r", 9, 9), caravel("b", 10, 9), caravel("g", 11, 9)
    state = at("boarding", *ships, locked=(("g", "b"), ("r", "b")))
    assert refused(state, Fight("r", "b"), free=False) == ["A7.8"]
    assert played(state, (Fight("g", "b"), 1, 1, 1, 1), (Fight("r", "b"), 1, 1, 1, 1)).state.turn == 2


def test_a8_5_both_sides_choose_in_secret_before_the_dice():
    ships = caravel("r", 9, 9, power="potion"), caravel("b", 10, 9, power="blunderbusses")
    state = at("boarding", *ships, locked=(("r", "b"),))
    plays, keeps = played(state, Play("r")), played(state, Pass())
    assert GAME.view(plays.state, 1) == GAME.view(keeps.state, 1)
    assert [e.seen_by(1) for e in plays.events] == [e.seen_by(1) for e in keeps.events]
    end = played(plays.state, Pass(), (Fight("r", "b"), 1, 1, 4, 4)).state
    assert [(ship.structure, ship.power) for ship in end.ships] == [(8, None), (6, "blunderbusses")]


def test_a8_1_and_a8_15_being_asked_gives_no_card_away():
    def watched(power):
        state = position(frigate("r", 22.5, 24), frigate("b", 24, 24), locked=(("r", "b"),))
        state, seen = played(state, Begin()).state, []
        script = [Give("r", power), Pass(), Pass(), (Draw(), 1), Pass(), (Draw(), 1)]
        script += [(Fire("r", "starboard", "b"), 1, 1, 1), Pass(), (Fire("b", "port", "r"), 3, 1, 1)]
        script += [Pass(), Pass(), (Fight("r", "b"), 1, 1, 1, 1)]
        for step in script:
            state, events = played(state, step)
            seen.append(
                (GAME.view(state, 1), GAME.to_act(state), GAME.prompt(state), [e.seen_by(1) for e in events])
            )
        assert state.turn == 2
        return seen

    first, *others = map(watched, POWERS)
    assert all(other == first for other in others)


def test_a8_9_full_sail_moves_the_same_ship_again_at_once_and_only_once():
    state = at("movement", caravel("r", 5, 5, power="full-sail"), galleon("b", 40, 5))
    state = played(state, Move("r", 10, play=("r",))).state
    assert turn.asked(state).id == "r"
    assert turn.asked(played(state, Move("r", 10)).state).id == "b"


def test_a8_10_a_held_ship_may_repair_at_her_turn_to_move():
    state = at("movement", caravel("r", 5, 5, structure=2, power="repair", chained=True), galleon("b", 40, 5))
    assert GAME.options(state) == [Play("r"), Pass()]
    state = played(state, Play("r")).state
    assert (state.ship("r").structure, turn.asked(state).id) == (7, "b")


def test_a8_11_chains_hold_for_the_next_turn_alone():
    state = at("shooting", frigate("r", 10, 24, power="chain-shot"), caravel("b", 15, 24))
    state = played(state, Play("r", "b"), Pass(), Pass()).state
    assert (state.turn, turn.asked(state).id) == (2, "r")
    state = played(state, Move("r", 6)).state
    assert (state.turn, turn.asked(state).id) == (3, "b")


def test_a8_12_evasion_is_offered_after_all_dice():
    state = at("shooting", frigate("r", 10, 24), caravel("b", 15, 24, structure=2, power="evasion"))
    state = played(state, (Fire("r", "starboard", "b"), 6, 6, 6), Pass()).state
    assert GAME.options(state) == [Play("b"), Pass()]
    assert played(state, Play("b")).state.ship("b").structure == 2
    assert played(state, Pass()).state.ship("b").status == "sunk"


def test_a8_14_a_pact_is_made_as_movement_begins_pauses_fights_and_lasts_one_turn():
    state = at("pacts", frigate("r", 22.5, 24, power="pact"), frigate("b", 24, 24), locked=(("r", "b"),))
    state, events = played(state, Play("r", fleet=1), (Draw(), 1))
    assert (state.turn, state.pacts, state.locked) == (2, (), (("r", "b"),))
    assert not any(event.clash for event in events)


def test_a10_1_and_a10_3_the_last_fleet_is_looked_for_as_the_phase_ends():
    state = at("movement", caravel("r", 24, 10), galleon("b", 24, 18, 90, structure=1), frigate("r2", 5, 5))
    state = played(state, Move("r", 10)).state
    assert GAME.outcome(state) is None
    assert GAME.outcome(played(state, Move("r2", 3)).state)[:2] == ((0,), "A10.1")


@pytest.mark.parametrize(("rules", "last"), [({}, 8), ({"turns": 3}, 3)])
def test_a10_5_the_game_ends_with_its_last_turn(rules, last):
    state = at("boarding", caravel("r", 9, 9), caravel("b", 10, 9), locked=(("r", "b"),), rules=rules)
    roll = Fight("r", "b"), 2, 1, 1, 1
    assert GAME.outcome(played(replace(state, turn=last - 1), roll).state) is None
    end = played(replace(state, turn=last), roll).state
    assert GAME.outcome(end) == ((0,), "A10.2", (10, 9))
    assert refused(end, Pass(), free=False) == ["A10.5"]
