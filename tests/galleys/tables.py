"""Small tables for the tests. A ship whose id starts with b is Blue's, and any other is Red's."""

from dataclasses import replace

import pytest

from searoom.core.dice import Listed
from searoom.core.geometry import Box, Pose
from searoom.core.table import Land
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.state import Fleet, Ship, State

RED, BLUE = Fleet("Red"), Fleet("Blue", edge="north")


def ship(id, x=None, y=None, heading=None, type="triremis", **keys):
    blue = id.startswith("b")
    pose = None if x is None else Pose(x, y, 180 * blue if heading is None else heading)
    return Ship(id, int(blue), type, pose, **keys)


def table(*ships, red=None, blue=None, rules=None, **keys):
    """In turn 1, with Red to give orders, unless the keys say otherwise."""
    fleets = replace(RED, **red or {}), replace(BLUE, **blue or {})
    return State(fleets, ships, rules=Rules(**rules or {}), **{"turn": 1, "phase": "orders", **keys})


def island(left, bottom, right, top):
    return Land("island", Box(left, bottom, right, top).corners)


def played(state, order, *faces, free=False):
    """The order must take exactly these dice, and all that it does must have words."""
    dice = Listed(faces)
    result = GAME.apply(state, order, dice, free=free)
    dice.finish()
    assert all(GAME.say(result.state, event).endswith(".") for event in result.events)
    return result


def play(state, order, *faces):
    return played(state, order, *faces).state


def step(state, order, *faces):
    return played(state, order, *faces, free=True).state


def cited(state, faults):
    assert all(GAME.say(state, fault).endswith(".") for fault in faults)
    return [fault.rule for fault in faults]


def refused(state, order, free=False):
    """The clauses that an order breaks. It must be drawn all the same."""
    GAME.order_marks(state, order)
    return cited(state, GAME.faults(state, order, free=free))


def misses(count):
    return (1,) * count


def at(*numbers):
    return pytest.approx(numbers, abs=0.003)
