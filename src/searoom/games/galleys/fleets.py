"""Building a fleet: what it costs, and every way in which it breaks its list (G8.4, G9)."""

from collections.abc import Iterator

from searoom.core.events import Fault
from searoom.games.galleys import setup_faults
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
    """A ship that is not in the list is priced as a plain one of its type."""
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
    """All at once."""
    fleet, ships = state.fleets[index], state.ships_of(index)
    points = fleet_cost(state, index).total
    return [
        *([setup_faults.OverPoints(index, points, state.points)] if points > state.points else []),
        *_command_faults(index, fleet, ships),
        *_ship_faults(fleet, ships),
        *_mission_faults(state, index),
        *(_list_faults(index, fleet.fleet_list, ships) if fleet.fleet_list else [setup_faults.NoList(index)]),
    ]


def _command_faults(index: int, fleet: Fleet, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    flagships = {ship.id: ship.like for ship in ships if ship.flagship}
    if not flagships:
        yield setup_faults.NoFlagship(index, 0, 1)
    elif len(flagships) > 1:
        yield setup_faults.ManyFlagships(index, len(flagships), 1, tuple(flagships))
    for id, like in flagships.items():
        if like == TRANSPORT:
            yield setup_faults.TransportLeads(id)
        elif not may_lead(fleet, like):
            yield setup_faults.Unstarred(id, tuple(type for type in TYPES if may_lead(fleet, type)))
    if fleet.leader not in LEADER_POINTS:
        yield setup_faults.LeaderBonus(index, fleet.leader, max(LEADER_POINTS))
    if fleet.fleet_list and fleet.structure not in fleet.fleet_list.commands:
        yield setup_faults.WrongCommand(index, fleet.structure, fleet.fleet_list.commands)


def _ship_faults(fleet: Fleet, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    for ship in ships:
        if ship.marines > (most := ship.numbers.marines):
            yield setup_faults.TooManyMarines(ship.id, ship.marines, most)
        if ship.grade and ship.grade not in (grades := grades_open(fleet, ship.like)):
            yield setup_faults.WrongGrade(
                "G8.5" if ship.like == TRANSPORT else "G9.5", ship.id, ship.grade, grades
            )
        if ship.disordered or ship.status not in ("afloat", "waiting"):
            yield setup_faults.NotFresh(ship.id)


def _list_faults(index: int, fleet_list: FleetList, ships: tuple[Ship, ...]) -> Iterator[Fault]:
    warships = [ship for ship in ships if ship.like != TRANSPORT]
    for type in dict.fromkeys(ship.like for ship in warships if ship.like not in fleet_list.types):
        strays = tuple(ship.id for ship in warships if ship.like == type)
        yield setup_faults.TooMany(index, (type,), len(strays), 0, strays)
    for types, least, most, _ in fleet_list.allowances:
        taken = [ship for ship in warships if ship.like in types]
        ids = tuple(ship.id for ship in taken)
        if len(taken) < least:
            yield setup_faults.TooFew(index, tuple(types), len(taken), least)
        if len(taken) > most:
            yield setup_faults.TooMany(index, tuple(types), len(taken), most, ids)
        if len({TYPES[ship.like].vbu for ship in taken}) > 1:
            decereis = sum(ship.like == "deceris" for ship in taken)
            yield setup_faults.MixedTypes(index, decereis, len(taken) - decereis, ids)
    if fleet_list.regrade and fleet_list.regrade.half:
        raised = tuple(ship.id for ship in warships if ship.grade == fleet_list.regrade.grade)
        if len(raised) > (half := len(warships) // 2):
            yield setup_faults.OverHalf(index, len(raised), half, len(warships), raised)


def _mission_faults(state: State, index: int) -> Iterator[Fault]:
    fleet, alone = state.fleets[index], len(state.fleets) == 1
    faces_pirates = fleet.list != PIRATES and state.fleets[state.opponent(index)].list == PIRATES
    if faces_pirates and not fleet.mission:
        yield setup_faults.NoMission(index)
    # A roster does not know its enemy yet, so it may be built for either mission.
    if fleet.mission and not faces_pirates and (fleet.list == PIRATES or not alone):
        yield setup_faults.StrayMission("G8.5" if fleet.list == PIRATES else "G8.4", index, fleet.mission)
    transports = tuple(ship.id for ship in state.ships_of(index) if ship.like == TRANSPORT)
    wanted = TRANSPORTS if fleet.mission == "escort" else 0
    if len(transports) != wanted:
        fault = setup_faults.WrongTransports if wanted else setup_faults.StrayTransports
        yield fault(index, len(transports), wanted, transports)
