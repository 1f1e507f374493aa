"""Small positions to try a rule on. A ship's fleet is the first letter of its id: r, b, g or p."""

import pytest

from searoom.core.dice import Listed
from searoom.core.game import Result
from searoom.core.geometry import Box, Pose
from searoom.core.table import Land
from searoom.games.amiraux import turn
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.ships import CLASSES
from searoom.games.amiraux.state import Fleet, Ship, State

NAMES = ("Red", "Blue", "Green", "Purple")


def _ship(kind):
    def make(name, x, y, heading=0, structure=CLASSES[kind].structure, **keys):
        return Ship(name, "rbgp".index(name[0]), kind, Pose(x, y, heading), structure, **keys)

    return make


caravel, galleon, frigate = map(_ship, ("caravel", "galleon", "frigate"))


def rock(left, bottom, right, top):
    return Land("island", Box(left, bottom, right, top).corners)


def position(*ships, rules=None, hands=True, **keys):
    def hand(fleet):
        own = [ship for ship in ships if ship.fleet == fleet]
        dealt = hands and any(ship.type == "frigate" for ship in own)
        return tuple(power for power in POWERS if dealt and all(ship.power != power for ship in own))

    fleets = tuple(Fleet(NAMES[i], hand(i)) for i in range(max(ship.fleet for ship in ships) + 1))
    return State(fleets, ships, HouseRules(**rules or {}), **keys)


def at(phase, *ships, **keys):
    """The start of a phase of turn 1, with no cards in hand."""
    return turn.advance(turn.open_phase(position(*ships, hands=False, turn=1, **keys), phase, []), [])


def _take(state, steps, free):
    """A step is an order, or an order and its dice. Everything that happens must have words."""
    log = ()
    for step in steps:
        order, *faces = step if isinstance(step, tuple) else (step,)
        assert GAME.faults(state, order, free=free) == []
        dice = Listed(faces)
        state, events = GAME.apply(state, order, dice, free=free)
        dice.finish()
        log += events
    assert all(GAME.say(state, event) for event in log)
    return Result(state, log)


def steps(state, *orders):
    """The steps of a position, with a phase of fire left open."""
    return _take(state, orders, free=True).state


def after(state, *orders):
    return GAME.settle(steps(state, *orders)).state


def story(state, *orders):
    state, log = _take(state, orders, free=True)
    return " ".join(GAME.say(state, event) for event in log + GAME.settle(state).events)


def played(state, *orders):
    """Orders in their turn, as in a game."""
    return _take(state, orders, free=False)


def refused(state, order, free=True):
    """The rules that an order breaks, each of which must have words."""
    faults = GAME.faults(state, order, free=free)
    assert all(GAME.say(state, fault) for fault in faults)
    return [fault.rule for fault in faults]


def near(*values):
    return pytest.approx(values, abs=0.002)
