"""What is impossible in any game: a ship off the table, on land or on top of another."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from searoom.core.contact import Body, overlaps
from searoom.core.events import Fault, ShipFault, ShipId
from searoom.core.game import State
from searoom.core.language import Noun, noun, template
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land

_UNNAMED = {
    "island": (template("the island"), template("island {number}")),
    "coast": (template("the coast"), template("coast {number}")),
    "shoal": (template("the shoal"), template("shoal {number}")),
}


class OffTable(ShipFault, kind="off_table"): ...


class OnLand(ShipFault, kind="on_land"):
    land: str
    lands: tuple[int, ...]


class Overlap(ShipFault, kind="overlap"):
    other: ShipId


class LandOffTable(Fault, kind="land_off_table"):
    land: str
    lands: tuple[int, ...]


PhysicalFault = OffTable | OnLand | Overlap | LandOffTable


def land_name(terrain: Sequence[Land], index: int) -> Noun:
    """On screen, in the log and on paper: its own name, or else its number among its kind."""
    land = terrain[index]
    alike = [i for i, other in enumerate(terrain) if other.kind == land.kind]
    alone, numbered = _UNNAMED[land.kind]
    if land.name:
        return Noun(land.name)
    return noun(numbered, number=alike.index(index) + 1) if alike[1:] else noun(alone)


def physical_faults(state: State, hulls: Mapping[str, Body]) -> list[Fault]:
    """The hull of a ship that is waiting must be on open water, but may be where another is (S3.1)."""
    extras = scenario_parts(state)
    faults: list[Fault] = [
        LandOffTable(land_name(state.terrain, i), (i,))
        for i, land in enumerate(state.terrain)
        if not state.table.box.holds(land.outline)
    ]
    for ship, hull in hulls.items():
        if not state.table.holds(hull):
            faults.append(OffTable(ship))
        faults += [
            OnLand(ship, land_name(state.terrain, i), (i,))
            for i, land in enumerate(state.terrain)
            if land.overlaps(hull) and (extras is None or extras.bars(land, extras.ship(ship)))
        ]
    return faults + [
        Overlap(a, b)
        for a, b in combinations(hulls, 2)
        if overlaps(hulls[a], hulls[b]) and "waiting" not in (state.ship(a).status, state.ship(b).status)
    ]
