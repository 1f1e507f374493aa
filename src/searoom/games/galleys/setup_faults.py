"""Each way in which a table or a fleet can break the rules of setting up (G2, G8.4, G9)."""

from typing import Annotated

from searoom.core.events import Fault, FleetIndex, Length, Limit, ShipFault, ShipId
from searoom.games.galleys.lists import Command
from searoom.games.galleys.state import Edge, Flank, Mission, RolledLand
from searoom.games.galleys.types import Grade

Choices = Annotated[tuple[str, ...], "types of ship, grades or command structures"]


class Miscount(Fault):
    fleet: FleetIndex
    found: int
    limit: int


class TouchesLand(ShipFault, kind="touches_land", rule="G4.5"):
    lands: tuple[int, ...]


class TooMuchLand(Fault, kind="too_much_land"):
    rule: str
    land_kind: RolledLand
    found: int
    limit: int
    lands: tuple[int, ...]


class CoastAdrift(Fault, kind="coast_adrift", rule="G2.2"):
    land: str
    lands: tuple[int, ...]


class CoastsTogether(Fault, kind="coasts_together", rule="G2.2"):
    flank: Flank
    lands: tuple[int, ...]


class SameEdge(Fault, kind="same_edge", rule="G2.4"):
    edge: Edge


class NoFleets(Fault, kind="no_fleets", rule="G9.1"): ...


class UnderWay(Fault, kind="under_way", rule="G2.7"): ...


class OutsideZone(ShipFault, kind="outside_zone", rule="G2.5"):
    edge: Edge
    far: Length
    allowed: Limit


class ZoneFull(Miscount, kind="zone_full", rule="G2.5"): ...


class HoldsTooMany(Miscount, kind="holds_too_many", rule="G2.7"): ...


class OverPoints(Miscount, kind="over_points", rule="G9.1"): ...


class NoList(Fault, kind="no_list", rule="G9.1"):
    fleet: FleetIndex


class NoFlagship(Miscount, kind="no_flagship", rule="G9.1"): ...


class ManyFlagships(Miscount, kind="many_flagships", rule="G9.1"):
    ships: tuple[str, ...]


class Unstarred(ShipFault, kind="unstarred", rule="G9.4"):
    choices: Choices


class TransportLeads(ShipFault, kind="transport_leads", rule="G8.5"): ...


class LeaderBonus(Miscount, kind="leader_bonus", rule="G9.7"): ...


class WrongCommand(Fault, kind="structure", rule="G9.9"):
    fleet: FleetIndex
    found: Command
    choices: Choices


class TooManyMarines(ShipFault, kind="too_many_marines", rule="G9.3"):
    found: int
    limit: int


class WrongGrade(Fault, kind="grade"):
    rule: str
    ship: ShipId
    found: Grade
    choices: Choices


class NotFresh(ShipFault, kind="not_fresh", rule="G9.1"): ...


class TooFew(Fault, kind="too_few", rule="G9.1"):
    fleet: FleetIndex
    choices: Choices
    found: int
    limit: int


class TooMany(Fault, kind="too_many", rule="G9.1"):
    fleet: FleetIndex
    choices: Choices
    found: int
    limit: int
    ships: tuple[str, ...]


class MixedTypes(Fault, kind="mixed", rule="G9.6"):
    fleet: FleetIndex
    found: int
    rest: int
    ships: tuple[str, ...]


class OverHalf(Miscount, kind="over_half", rule="G9.6"):
    of: int
    ships: tuple[str, ...]


class NoMission(Fault, kind="no_mission", rule="G8.4"):
    fleet: FleetIndex


class StrayMission(Fault, kind="stray_mission"):
    rule: str
    fleet: FleetIndex
    found: Mission


class WrongTransports(Miscount, kind="transports", rule="G8.4"):
    ships: tuple[str, ...]


class StrayTransports(Miscount, kind="stray_transports", rule="G8.4"):
    ships: tuple[str, ...]


TableFault = (
    TouchesLand
    | TooMuchLand
    | CoastAdrift
    | CoastsTogether
    | SameEdge
    | NoFleets
    | UnderWay
    | OutsideZone
    | ZoneFull
    | HoldsTooMany
)
FleetFault = (
    OverPoints
    | NoList
    | NoFlagship
    | ManyFlagships
    | Unstarred
    | TransportLeads
    | LeaderBonus
    | WrongCommand
    | TooManyMarines
    | WrongGrade
    | NotFresh
    | TooFew
    | TooMany
    | MixedTypes
    | OverHalf
    | NoMission
    | StrayMission
    | WrongTransports
    | StrayTransports
)
