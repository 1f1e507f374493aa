"""Made-up events and faults of every kind in a union, to walk through a game's wording."""

import sys
from itertools import product
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from searoom.core import events
from searoom.core.dice import PIPS, Listed
from searoom.core.geometry import Point, Pose
from searoom.core.language import languages, speaking


def values(state, own):
    """The values to try for each annotation. `own` has those for the game's types."""
    ids, rolls = [ship.id for ship in state.ships], (Listed([6, 5]).roll(2, PIPS, ""),) * len(state.fleets)
    return {
        events.ShipId: ids[:1],
        events.ShipIds: [(), tuple(ids[:2])],
        events.FleetIndex: [0],
        events.FleetIndexes: [(0,), (0, 1)],
        events.Length: [2.0, 7.3],
        events.Limit: [4.0],
        events.Minimum: [4.0],
        events.Bound: [30],
        events.Event.__annotations__["rolls"]: [rolls],
        Point: [(1.0, 2.0)],
        Pose: [Pose(1, 2, 90)],
        tuple[int, ...]: [(0,)],
        tuple[str, ...]: [(), tuple(ids)],
        str: ["X1.1"],
        int: [0, 2],
        float: [12.5],
        bool: [False, True],
        NoneType: [None],
    } | own


def tried(annotation, known):
    if annotation in known:
        return known[annotation]
    if get_origin(annotation) in (Union, UnionType):
        return [value for part in get_args(annotation) for value in tried(part, known)]
    assert get_origin(annotation) is Literal, f"Give some values for {annotation}."
    return list(get_args(annotation))


def every_kind(union, state, own):
    """Each kind, with every mixture of values. The union must hold all that its module defines."""
    kinds, known = get_args(union), values(state, own)
    for module in {kind.__module__ for kind in kinds}:
        base = next(base for base in (events.Event, events.Fault) if issubclass(kinds[0], base))
        made = [
            it for it in vars(sys.modules[module]).values() if isinstance(it, type) and issubclass(it, base)
        ]
        assert {it for it in made if it.__module__ == module and it.kind} <= set(kinds)
    for kind in kinds:
        for fields in product(*(tried(annotation, known) for annotation in kind.types.values())):
            yield kind(*fields)


def assert_worded(game, state, union, own):
    for what in every_kind(union, state, own):
        for code in languages():
            with speaking(code):
                text = game.say(state, what)
            assert text.strip() and not any(raw in text for raw in ("{", "None", "_", "('")), (what, text)
