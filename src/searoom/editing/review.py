"""All that is worth telling a designer: the engine's faults, and advice that breaks no rule."""

from collections.abc import Collection, Iterator
from math import dist
from typing import NamedTuple

import shapely

from searoom.core.events import Fault, number
from searoom.core.geometry import TOLERANCE, Box, Outline, Pose, edges
from searoom.editing.land import SIDES, ground_of
from searoom.editing.selection import Pieces, on_table, treasure_of
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario

FAIR_MARGIN = 1
"""Seats whose distances from the treasure differ by no more than this are as good as level."""

_NEAREST = ("nearest", "second nearest", "third nearest", "fourth nearest")


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    pieces: Pieces = ()
    line: Outline = ()
    """A gap or a distance to draw on the board."""


class Review(NamedTuple):
    faults: tuple[Remark, ...] = ()
    advice: tuple[Remark, ...] = ()


def review(scenario: Scenario) -> Review:
    setup = scenario.kind == "scenario" or (scenario.kind == "game" and not scenario.state.turn)
    found = faults(scenario, setup=setup)
    misplaced = {piece for fault in found if fault.rule is None for piece in fault.pieces}
    advice = (*narrow_channels(scenario), *stuck_ships(scenario, misplaced), *unequal_treasure(scenario))
    return Review(found, advice)


def faults(scenario: Scenario, *, setup: bool) -> tuple[Remark, ...]:
    game, state = scenario.game, scenario.state
    return tuple(
        Remark(game.say(state, fault), fault.rule, _blamed(scenario, fault))
        for fault in game.check(state, setup=setup)
    )


def narrow_channels(scenario: Scenario) -> Iterator[Remark]:
    """Gaps between shores, or between a shore and the edge, that the widest ship cannot pass."""
    game, state = scenario.game, scenario.state
    upright = Pose(0, 0, 0)
    beams = {ship.id: Box.around(game.hull(state, ship.id, upright).points).width for ship in state.ships}
    if not beams or not state.terrain:
        return
    widest, count = max(beams, key=beams.__getitem__), len(state.terrain)
    south, east, north, west = map(shapely.LineString, edges(state.table.box.corners))
    shapes = [*map(ground_of, state.terrain), west, east, south, north]
    names = [land.name or f"{land.kind} {i + 1}" for i, land in enumerate(state.terrain)]
    names += [f"the {side} edge" for side in SIDES]
    tree = shapely.STRtree(shapes)
    near = tree.query(shapes[:count], "dwithin", beams[widest] - TOLERANCE).T.tolist()
    for a, b in sorted(pair for pair in near if pair[0] < pair[1]):
        line = shapely.shortest_line(shapes[a], shapes[b])
        ashore = any(shapes[i].intersects(line.centroid) for i in tree.query(line) if i < count)
        ends = tuple((x, y) for x, y in line.coords)
        if line.length > TOLERANCE and not ashore and state.table.box.holds(ends):
            text = (
                f"The channel between {names[a]} and {names[b]} is {number(line.length)} {game.unit} wide, "
                f"and the widest hull is {number(beams[widest])} {game.unit}."
            )
            yield Remark(text, None, tuple(f"land:{i}" for i in (a, b) if i < count), ends)


def stuck_ships(scenario: Scenario, but: Collection[str] = ()) -> Iterator[Remark]:
    setup, state = setup_of(scenario), scenario.state
    for ship in on_table(scenario):
        if f"ship:{ship}" not in but and setup.stuck(state, ship):
            name = scenario.game.ship_name(state, ship)
            text = f"There is no safe first move for {name}: land or the edge is in her way."
            yield Remark(text, setup.STUCK_RULE, (f"ship:{ship}",))


def unequal_treasure(scenario: Scenario) -> Iterator[Remark]:
    """Compares each fleet's nearest treasure, then each one's second nearest, and so on."""
    state, treasure, unit = scenario.state, treasure_of(scenario), scenario.game.unit
    runs = []
    for index, fleet in enumerate(state.fleets):
        if places := [ship.pose.at for ship in on_table(scenario).values() if ship.fleet == index]:
            seat = sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
            runs.append(sorted((dist(seat, at), fleet.name, seat, i) for i, at in enumerate(treasure)))
    for rank, level in enumerate(zip(*runs, strict=True)):
        (near, first, _, _), (far, last, seat, chest) = min(level), max(level)
        if far - near > FAIR_MARGIN:
            which = f"its {_NEAREST[rank]} treasure" if rank < len(_NEAREST) else "one of the far treasures"
            text = f"{first} is {number(near, 1)} {unit} from {which}, but {last} is {number(far, 1)} {unit}."
            yield Remark(text, None, (f"treasure:{chest}",), (seat, treasure[chest]))
            return


def _blamed(scenario: Scenario, fault: Fault) -> Pieces:
    chests = (i for i, at in enumerate(treasure_of(scenario)) if at == fault.facts.get("at"))
    return (
        *(f"ship:{ship}" for ship in fault.ships),
        *(f"treasure:{i}" for i in chests),
        *(f"land:{i}" for i in fault.lands),
    )
