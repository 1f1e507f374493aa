"""The standard deployments and the four zones (A2), and all that can be wrong with a set-up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from searoom.core.contact import Body, within
from searoom.core.events import Fault
from searoom.core.geometry import TOLERANCE, Box, Pose, bearing, swing, towards
from searoom.core.palette import fleet_colours
from searoom.core.physical import OffTable, Overlap, physical_faults
from searoom.core.scenario.ships import outside_own_zone, own_zone
from searoom.core.table import Table
from searoom.games.amiraux import faults
from searoom.games.amiraux.house_rules import STANDARD, HouseRules
from searoom.games.amiraux.moving import TREASURE_REACH
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.ships import CLASSES, TYPES, ShipType
from searoom.games.amiraux.state import TABLE, Fleet, Ship, State

SEATS: dict[int, tuple[float, ...]] = {2: (315, 135), 3: (345, 105, 225), 4: (315, 45, 135, 225)}
RINGS = {2: 16, 3: 20, 4: 20}
ABEAM = 4
STARTING_TREASURE = 1
FACING_MARGIN = 45
"""How far from the table's centre a hand-placed fleet may head, and still be said to face it."""

_STATIONS: dict[ShipType, int] = {"frigate": 0, "galleon": ABEAM, "caravel": -ABEAM}


def layout(count: int, table: Table = TABLE, rules: HouseRules = STANDARD) -> State:
    """Two, three or four standard fleets in their seats."""
    radius = RINGS[count] * min(table) / min(TABLE)
    fleets = tuple(Fleet(fleet_colours(i).name) for i in range(count))
    flagships = [Pose(*towards(table.centre, seat, radius), (seat + 180) % 360) for seat in SEATS[count]]
    ships = tuple(ship for i, pose in enumerate(flagships) for ship in line_abreast(i, pose))
    return State(fleets, ships, rules, table)


def line_abreast(fleet: int, flagship: Pose | None) -> tuple[Ship, ...]:
    """A fresh fleet round its frigate. Ids are the initials of colour and type: rf, rg, rc."""
    ships = []
    for kind, abeam in _STATIONS.items():
        pose = None
        if flagship:
            x, y = flagship.point(abeam, 0)
            pose = Pose(round(x, 4), round(y, 4), flagship.heading)
        name = fleet_colours(fleet).english[0].lower() + kind[0]
        ships.append(Ship(name, fleet, kind, pose, CLASSES[kind].structure, STARTING_TREASURE))
    return tuple(ships)


def off_the_table(names: Sequence[str], rules: HouseRules = STANDARD) -> State:
    """Standard fleets with no positions, for keeping the score of a game played with real models."""
    ships = tuple(ship for i in range(len(names)) for ship in line_abreast(i, None))
    return State(tuple(map(Fleet, names)), ships, rules)


def layout_of(state: State) -> int | None:
    """The standard layout that the fleets still are, if any."""
    count = len(state.fleets)
    if count not in SEATS:
        return None
    standard = layout(count, state.table)
    return count if (state.fleets, state.ships) == (standard.fleets, standard.ships) else None


def zones(table: Table) -> tuple[Box, ...]:
    """The quarters, clockwise from the north-west."""
    (width, height), (x, y) = table, table.centre
    return Box(0, y, x, height), Box(x, y, width, height), Box(x, 0, width, y), Box(0, 0, x, y)


def zone_of(state: State, fleet: int) -> int | None:
    """The zone that wholly holds a fleet."""
    points = [point for ship in state.afloat(fleet) if ship.pose for point in state.hull(ship).points]
    return next((i for i, zone in enumerate(zones(state.table)) if points and zone.holds(points)), None)


def clockwise(state: State) -> tuple[int, ...]:
    """The fleets in the order in which they lie round the table, from the first."""

    def seat(fleet: int) -> float:
        places = [ship.pose.at for ship in state.ships if ship.fleet == fleet and ship.pose]
        return bearing(state.table.centre, Box.around(places).centre) if places else 0

    return tuple(sorted(range(len(state.fleets)), key=lambda fleet: (seat(fleet) - seat(0)) % 360))


def check(state: State, *, setup: bool) -> list[Fault]:
    placed = [ship for ship in state.ships if ship.pose and ship.status in ("afloat", "waiting")]
    found = physical_faults(state, {ship.id: state.hull(ship) for ship in placed})
    found += _treasure_faults(state)
    for a, b in state.locked:
        if state.ship(a).fleet == state.ship(b).fleet:
            found.append(faults.BoardAlly(a, b))
    if state.rules.short_range > state.rules.long_range:
        found.append(faults.RangesCrossed(state.rules.short_range, state.rules.long_range))
    if not setup:
        return found
    found += _start_faults(state)
    if not state.free_setup:
        found += _fleet_faults(state)
        found += _zone_faults(state)
    if any(isinstance(f, OffTable | Overlap | faults.NoZone) for f in found) and (count := layout_of(state)):
        found.insert(0, faults.LayoutMisfit(count))
    return found


def _treasure_faults(state: State) -> Iterator[Fault]:
    for at in state.treasure:
        if not state.table.box.holds((at,)):
            yield faults.TreasureOffTable(at)
        for i, land in enumerate(state.terrain):
            shore = land.shore_near(*at, TREASURE_REACH)
            if (
                land.covers(at)
                and not state.clears(land)
                and not any(within(Body((at,)), edge, TREASURE_REACH) for edge in shore)
            ):
                yield faults.TreasureInland(at, TREASURE_REACH, (i,))


def _start_faults(state: State) -> Iterator[Fault]:
    if len(state.fleets) not in SEATS:
        yield faults.FleetCount(len(state.fleets))
    spent = any(fleet.trophies or 0 < len(fleet.hand) < len(POWERS) for fleet in state.fleets)
    if state.turn or state.phase != "setup" or state.pacts or spent:
        yield faults.UnderWay()


def _fleet_faults(state: State) -> Iterator[Fault]:
    present = [ship for ship in state.ships if ship.status in ("afloat", "waiting")]
    for fleet in range(len(state.fleets)):
        ships = [ship for ship in present if ship.fleet == fleet]
        types = Counter(ship.like for ship in ships)
        if types != Counter(TYPES):
            yield faults.Composition(fleet, tuple(types.items()), tuple(ship.id for ship in ships))
        elif all(ship.pose for ship in ships) and not state.fleets[fleet].deploy_in:
            yield from _formation_faults(state, {ship.like: ship for ship in ships if ship.afloat})
    for ship in present:
        if ship.power or state.held(ship):
            yield faults.NotFresh(ship.id)


def _formation_faults(state: State, ships: dict[ShipType, Ship]) -> Iterator[Fault]:
    """Of those that start on the table. While the frigate waits, the others have only to face the centre."""
    if not ships:
        return
    flagship = (ships.get("frigate") or next(iter(ships.values()))).place
    inward = bearing(flagship.at, state.table.centre)
    for kind, ship in ships.items():
        abeam, ahead = flagship.local(ship.place.at)
        if abs(swing(ship.place.heading, inward)) > FACING_MARGIN + TOLERANCE:
            yield faults.NotFacing(ship.id, round(inward))
        elif (
            kind != "frigate"
            and "frigate" in ships
            and (abeam * _STATIONS[kind] <= 0 or abs(ahead) > abs(abeam))
        ):
            yield faults.NotAbreast(ship.id, "starboard" if _STATIONS[kind] > 0 else "port")


def _zone_faults(state: State) -> Iterator[Fault]:
    holders: dict[int, int] = {}
    for fleet in range(len(state.fleets)):
        ships = tuple(ship.id for ship in state.afloat(fleet) if ship.pose)
        if area := own_zone(state, fleet):
            for ship in ships:
                yield from outside_own_zone(area, ship, state.hull(state.ship(ship)))
            continue
        zone = zone_of(state, fleet)
        if zone is None:
            if ships:
                yield faults.NoZone(fleet, ships)
        elif holders.setdefault(zone, fleet) != fleet:
            yield faults.SharedZone((holders[zone], fleet), ships)
