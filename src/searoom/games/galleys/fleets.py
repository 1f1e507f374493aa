"""Building a fleet: what it costs, and every way in which it breaks its list (G8.4, G9)."""

from collections.abc import Iterator

from searoom.core.events import Fault
from searoom.games.galleys.lists import COMMANDS, LEADER_POINTS, PIRATES, FleetList
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.games.galleys.sums import Sum, Term
from searoom.games.galleys.types import GRADES, TRANSPORT, TYPES, Grade

MARINE_POINTS = 5
TRANSPORTS = 2


def grades_open(fleet: Fleet, type: str) -> tuple[Grade, ...]:
    """The usual grade, then any that the list offers instead (G8.5, G9.5)."""
    if fleet.fleet_list is None:
        return GRADES
    regrade = fleet.fleet_list.regrade
    return (fleet.usual_grade(type), *([regrade.grade] if regrade and type != TRANSPORT else []))


def may_lead(fleet: Fleet, type: str) -> bool:
    """Whether a ship of this type may be the flagship (G8.5, G9.4)."""
    if fleet.fleet_list is None:
        return type != TRANSPORT
    allowance = fleet.fleet_list.allowance(type)
    return allowance is not None and allowance.star


def ship_cost(fleet: Fleet, ship: Ship) -> Sum:
    """A ship that is not in the list is priced as a plain one of her type."""
    fleet_list = fleet.fleet_list
    allowance = fleet_list.allowance(ship.like) if fleet_list else None
    regrade = fleet_list.regrade if fleet_list and ship.like != TRANSPORT else None
    priced = ship.own is not None and "points" in dict(ship.own.changes)
    return Sum.of(
        Term(
            "ship",
            allowance.points[ship.like] if allowance and not priced else ship.numbers.points,
            "G9.1",
            ship.id,
        ),
        Term("grade", regrade.points if regrade and ship.grade == regrade.grade else 0, "G9.5", ship.id),
        Term("marines", ship.marines * MARINE_POINTS, "G9.2", ship.id),
    )


def fleet_cost(state: State, index: int) -> Sum:
    """Every ship's terms, then the command structure's and the leader's (G9.7, G9.8)."""
    fleet = state.fleets[index]
    terms = [term for ship in state.ships_of(index) for term in ship_cost(fleet, ship).terms]
    if state.rules.pay_for_command:
        terms.append(Term("command", COMMANDS[fleet.structure].points, "G9.7"))
        terms.append(Term("leader", LEADER_POINTS.get(fleet.leader, 0), "G9.7"))
    return Sum(tuple(terms))


def fleet_faults(state: State, index: int) -> list[Fault]:
    """All at once. Each has the facts `fleet`, and where something is counted, `found` and `limit`."""
    fleet, ships = state.fleets[index], state.ships_of(index)
    faults = [*_command_faults(fleet, ships), *_ship_faults(fleet, ships), *_mission_faults(state, index)]
    if fleet.fleet_list:
        faults += _list_faults(fleet.fleet_list, ships)
    else:
        faults.append(_fault("G9.1", "no_list"))
    if (points := fleet_cost(state, index).total) > state.points:
        faults.insert(0, _fault("G9.1", "over_points", found=points, limit=state.points))
    return [fault._replace(facts={"fleet": index, **fault.facts}) for fault in faults]


def _fault(rule: str, kind: str, *ships: Ship, **facts: object) -> Fault:
    return Fault(rule, kind, facts, tuple(ship.id for ship in ships))


def _command_faults(fleet: Fleet, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    flagships = [ship for ship in ships if ship.flagship]
    if len(flagships) != 1:
        kind = "many_flagships" if flagships else "no_flagship"
        yield _fault("G9.1", kind, *flagships, found=len(flagships), limit=1)
    for ship in flagships:
        if ship.like == TRANSPORT:
            yield _fault("G8.5", "transport_leads", ship, ship=ship.id)
        elif not may_lead(fleet, ship.like):
            starred = tuple(type for type in TYPES if may_lead(fleet, type))
            yield _fault("G9.4", "unstarred", ship, ship=ship.id, choices=starred)
    if fleet.leader not in LEADER_POINTS:
        yield _fault("G9.7", "leader_bonus", found=fleet.leader, limit=max(LEADER_POINTS))
    if fleet.fleet_list and fleet.structure not in fleet.fleet_list.commands:
        yield _fault("G9.9", "structure", found=fleet.structure, choices=fleet.fleet_list.commands)


def _ship_faults(fleet: Fleet, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    for ship in ships:
        if ship.marines > (most := ship.numbers.marines):
            yield _fault("G9.3", "too_many_marines", ship, ship=ship.id, found=ship.marines, limit=most)
        if ship.grade and ship.grade not in (grades := grades_open(fleet, ship.like)):
            rule = "G8.5" if ship.like == TRANSPORT else "G9.5"
            yield _fault(rule, "grade", ship, ship=ship.id, found=ship.grade, choices=grades)
        if ship.damage or ship.disordered or ship.status not in ("afloat", "waiting"):
            yield _fault("G9.1", "not_fresh", ship, ship=ship.id)


def _list_faults(fleet_list: FleetList, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    warships = [ship for ship in ships if ship.like != TRANSPORT]
    for type in dict.fromkeys(ship.like for ship in warships if ship.like not in fleet_list.types):
        strays = [ship for ship in warships if ship.like == type]
        yield _fault("G9.1", "too_many", *strays, choices=(type,), found=len(strays), limit=0)
    for types, least, most, _ in fleet_list.allowances:
        taken = [ship for ship in warships if ship.like in types]
        if len(taken) < least:
            yield _fault("G9.1", "too_few", choices=tuple(types), found=len(taken), limit=least)
        if len(taken) > most:
            yield _fault("G9.1", "too_many", *taken, choices=tuple(types), found=len(taken), limit=most)
        if len({TYPES[ship.like].vbu for ship in taken}) > 1:
            decereis = sum(ship.like == "deceris" for ship in taken)
            yield _fault("G9.6", "mixed", *taken, found=decereis, rest=len(taken) - decereis)
    if fleet_list.regrade and fleet_list.regrade.half:
        raised, half = [s for s in warships if s.grade == fleet_list.regrade.grade], len(warships) // 2
        if len(raised) > half:
            yield _fault("G9.6", "over_half", *raised, found=len(raised), limit=half, of=len(warships))


def _mission_faults(state: State, index: int) -> Iterator[Fault]:
    fleet, alone = state.fleets[index], len(state.fleets) == 1
    faces_pirates = fleet.list != PIRATES and state.fleets[state.opponent(index)].list == PIRATES
    if faces_pirates and not fleet.mission:
        yield _fault("G8.4", "no_mission")
    # A roster does not know its enemy yet, so it may be built for either mission.
    if fleet.mission and not faces_pirates and (fleet.list == PIRATES or not alone):
        yield _fault("G8.5" if fleet.list == PIRATES else "G8.4", "stray_mission", found=fleet.mission)
    transports = [ship for ship in state.ships_of(index) if ship.like == TRANSPORT]
    wanted = TRANSPORTS if fleet.mission == "escort" else 0
    if len(transports) != wanted:
        kind = "transports" if wanted else "stray_transports"
        yield _fault("G8.4", kind, *transports, found=len(transports), limit=wanted)
