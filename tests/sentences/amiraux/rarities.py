"""Positions for the events and refusals that a game seldom meets."""

from dataclasses import replace
from math import nan

from searoom.core.geometry import Box, Pose
from searoom.core.scenario.parts import NamedArea, Objective
from searoom.core.table import Table
from searoom.games.amiraux.events import Note
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.layouts import layout
from searoom.games.amiraux.orders import Begin, Fight, Fire, FireAll, Give, Move, Pass, Play
from searoom.games.amiraux.state import Fleet
from tests.amiraux.positions import at, caravel, frigate, galleon, position, rock
from tests.sentences.checker import Step

BAY, GULF = NamedArea("Bay", Box(0, 28, 48, 48).corners), NamedArea("Gulf", Box(0, 26, 40, 48).corners)


def meet(checker):
    def take(state, *steps, free=True):
        for step in steps:
            order, *dice = step if isinstance(step, tuple) else (step,)
            state = checker.take(state, order, dice, free=free).after
        if free:
            checker.happened(Step(state, None, *GAME.settle(state), free=True))
        return state

    for part in (_moves, _boardings, _fire, _cards, _scenario_rules):
        part(take)
    _set_ups(checker)
    state = layout(2)
    for about, count in (
        ("returned", 0),
        ("lost", 0),
        ("card", 0),
        ("hand", 10),
        ("treasure", 1),
        ("structure", 20),
    ):
        count = getattr(state.ship("rf"), about, count)
        checker.happened(Step(state, None, state, (Note("rf", "A8.2", about, 0, count),)))


def _moves(take):
    far = frigate("b", 40, 40)
    alone = position(caravel("r", 24, 24), far)
    take(alone, Move("r", nan), Move("r", 4.99), Move("r", 10.01), Move("r", -2), Move("x", 5), Begin())
    take(alone, Move("r", 5, 30.02), Move("r", 5, 10, 10), Move("r", 5, reorient=170))
    ashore = position(caravel("r", 24, 24, structure=1, treasure=1), far, terrain=(rock(10, 26, 38, 30),))
    take(ashore, Move("r", -5.01), Move("r", -2, start=10), Move("r", 5, reorient=20), Move("r", 5))
    take(replace(ashore, terrain=(*ashore.terrain, rock(10, 10, 38, 21))), Move("r", -5))
    slot = rock(10, 10, 23.45, 40), rock(24.55, 10, 30, 40)
    take(position(caravel("r", 24, 24), far, terrain=slot), Move("r", 5, 30))
    take(position(caravel("r", 24, 24), far, terrain=slot[:1]), Move("r", 5, 30))
    take(position(caravel("r", 24, 24, chained=True, power="anchor"), far), Move("r", 5, anchor="before"))
    strict = {"anchor_needs_clear_water": True}
    swinging = position(caravel("r", 24, 24, power="anchor"), far, terrain=slot[:1], rules=strict)
    take(swinging, Move("r", 5, anchor="before"))
    take(replace(swinging, terrain=()), Move("r", 5, anchor="after"))
    ahead = position(caravel("r", 24, 24, power="full-sail"), galleon("b", 24, 31, 90))
    take(ahead, Move("r", 10, play=("r",)))
    take(replace(ahead, pacts=((0, 1),)), Fire("r", "bow", "b"), Move("r", 10))
    take(position(caravel("r", 24, 24), far, treasure=((24, 32),)), Move("r", 8))


def _boardings(take):
    target, boarder = galleon("b", 24, 24, treasure=2), frigate("r", 22.2, 19)
    board = Move("r", 5, board="b")
    pair = position(boarder, target)
    take(pair, replace(board, start=5), Fight("r", "b"))
    take(pair.with_ship("r", pose=Pose(22.5, 15.5, 0)), board)
    take(pair.with_ship("r", pose=Pose(18, 22, 60)), Move("r", 2, board="b"))
    take(
        position(boarder, galleon("rg", 24, 24), caravel("b", 40, 40)),
        replace(board, board="rg"),
        Fire("r", "bow", "rg"),
    )
    side, beam = 24 - pair.kind(target).beam / 2, pair.kind(boarder).beam
    spit = rock(side - 0.3, 23, side - 0.1, 24)
    take(position(frigate("r", side - 0.4 - beam / 2, 19), target, terrain=(spit,)), board)
    locked = take(pair, board)
    take(locked, Move("r", 5), (Fight("r", "b"), 1, 1, 3, 4))
    take(locked.with_ship("b", structure=2), (Fight("r", "b"), 6, 6, 1, 1))
    more = caravel("rc", 22.6, 14), caravel("rd", 32, 24, 270)
    crowd = replace(locked, ships=(*locked.ships, *more))
    take(crowd.with_ship("r", pose=crowd.ship("r").pose.ahead(3)), Move("rc", 8.5, board="b"))
    take(crowd, Move("rd", 10))
    ships = locked.with_ship("r", power="potion").with_ship("b", power="keg").ships
    take(
        at("boarding", *ships, locked=locked.locked),
        Play("r"),
        Pass(),
        (Fight("r", "b"), 1, 2, 3, 4),
        free=False,
    )
    truce = at("movement", *locked.ships, caravel("rc", 5, 5), locked=locked.locked, pacts=((0, 1),))
    take(truce, Move("rc", 5), free=False)


def _fire(take):
    foe = frigate("b", 30, 24, structure=1, power="potion", treasure=1)
    state = position(
        frigate("r", 24, 24, power="salvo"), foe, caravel("bc", 34, 24, structure=1, power="anchor")
    )
    shot = Fire("r", "starboard", "b")
    take(
        state,
        Fire("r", "starboard", "bc"),
        Fire("r", "bow", "b"),
        (shot, 6, 1, 1),
        shot,
        Play("r"),
        FireAll(0),
    )
    take(state.with_ship("b", pose=Pose(43, 24, 0)).with_ship("bc", pose=Pose(5, 5, 0)), shot)
    take(state.with_ship("b", power="evasion"), (shot, 6, 1, 1), Play("b"))
    take(state.with_ship("b", power="evasion"), Play("b"), (shot, 6, 1, 1))
    for side, place in (("bow", Pose(24, 33, 0)), ("stern", Pose(24, 15, 0))):
        take(position(caravel("r", 24, 24), replace(foe, pose=place)), (Fire("r", side, "b"), 4))
    chains = position(frigate("r", 24, 24, power="chain-shot"), foe, caravel("bc", 5, 5))
    take(chains, Play("r", "bc"))
    escort = position(
        frigate("r", 24, 24), caravel("b", 30, 24, structure=1, power="anchor"), frigate("bf", 5, 5)
    )
    take(escort, (shot, 6, 1, 1), Move("b", 5), Move("b", 5))


def _cards(take):
    ships = frigate("r", 24, 24), caravel("rc", 10, 10), caravel("b", 40, 40)
    state = position(*ships, rules={"powers_return": True})
    take(state, Give("b", "keg"), Give("rc", "pact"), Play("rc"), Give("rc", "keg"), Give("rc", "anchor"))
    take(state, Give("rc", "keg"), Give("r", "keg"), Play("rc"), Give("r", "pact"), Play("r"))
    take(state, Give("rc", "repair"), Play("rc"))
    over = replace(state, phase="over")
    take(over, Pass(), free=False)
    take(state, Pass(), free=False)


def _scenario_rules(take):
    aims = (
        Objective(0, "escape", "Bay", points=6),
        Objective(0, "escape", "Gulf", points=1),
        Objective(1, "hold", "Bay", by_turn=5, points=2),
        Objective(1, "sink", ships=("r",), by_turn=5, points=2),
    )
    late = caravel("bw", 40, 40, status="waiting", arrives=2)
    for turns, scoring in ((1, "sum"), (1, "ranked"), (2, "sum"), (3, "sum")):
        ships = (
            caravel("r", 24, 24),
            galleon("rg", 5, 5, chained=True),
            frigate("b", 40, 40, chained=True),
            late,
        )
        rules = {"turns": turns, "scoring": scoring}
        state = at("movement", *ships, rules=rules, areas=(BAY, GULF), objectives=aims)
        take(take(state, Move("bw", 5), Move("r", 10), free=False), Move("r", 5))


def _set_ups(checker):
    state = layout(2)
    frigate_at = state.ship("rf").pose
    broken = (
        state.with_ship("rc", pose=Pose(0, 0, 0)),
        state.with_ship("rc", pose=frigate_at),
        state.with_ship("rc", pose=frigate_at.ahead(-6)),
        state.with_ship("rc", pose=Pose(40, 40, 0), power="keg"),
        state.with_ship("rc", status="sunk"),
        replace(state, terrain=(rock(-1, -1, 49, 20),), treasure=((24, 10), (50, 2))),
        replace(state, rules=replace(state.rules, short_range=17), turn=2),
        replace(state, fleets=(*state.fleets, *map(Fleet, ("Green", "Purple", "Grey")))),
        replace(state, areas=(BAY,), fleets=tuple(replace(fleet, deploy_in="Bay") for fleet in state.fleets)),
        replace(
            state,
            ships=tuple(
                replace(s, pose=state.ship("r" + s.id[1]).pose.ahead(6 * s.fleet)) for s in state.ships
            ),
        ),
        layout(4, table=Table(12, 12)),
    )
    for each in broken:
        checker.set_up(each)
