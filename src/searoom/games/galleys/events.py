"""Each thing that can happen in a game of galleys."""

from typing import Literal

from searoom.core.dice import Roll
from searoom.core.events import Ended, Event, FleetIndex, Length, ShipId, ShipIds
from searoom.core.geometry import Pose
from searoom.games.galleys.dice_tests import Cohesion, Discipline
from searoom.games.galleys.orders import Way
from searoom.games.galleys.state import RolledLand
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.victory import Standing

RamKind = Literal["periplous", "front", "through_zone", "friend"]
"""Only a periplous is special. The others say why a ram is not one."""
SinkingRule = Literal["G4.5", "G6.5", "G6.6", "G6.8"]


class Tie(Event, kind="tie"):
    rule: str
    fleet: FleetIndex
    bonuses: tuple[int, ...]
    totals: tuple[int, ...]
    turn: int
    rolls: tuple[Roll, ...]


class DefenderChosen(Event, kind="defender", rule="G2.1"):
    fleet: FleetIndex
    bonuses: tuple[int, ...]
    totals: tuple[int, ...]
    turn: int
    rolls: tuple[Roll, ...]


class InitiativeWon(Event, kind="initiative", rule="G3.1"):
    fleet: FleetIndex
    bonuses: tuple[int, ...]
    totals: tuple[int, ...]
    turn: int
    rolls: tuple[Roll, ...]


class TerrainRolled(Event, kind="terrain"):
    rule: str
    land_kind: RolledLand
    count: int
    needs: int
    passed: bool
    laid: bool
    rolls: tuple[Roll, ...]


class Deployed(Event, kind="deployed", rule="G2.5"):
    ship: ShipId
    pose: Pose


class SetOut(Event, kind="set_out", rule="G2.5"):
    fleet: FleetIndex
    count: int


class NoRoom(Event, kind="no_room", rule="G2.5"):
    others: ShipIds


class HeldBack(Event, kind="held_back", rule="G2.7"):
    fleet: FleetIndex
    others: ShipIds


class RallyTested(Event, kind="rally", rule="G3.3"):
    ship: ShipId
    test: Discipline
    passed: bool
    rolls: tuple[Roll, ...]


class FurtherMoveTested(Event, kind="further_move", rule="G3.4"):
    ship: ShipId
    test: Discipline
    passed: bool
    move: int
    rolls: tuple[Roll, ...]


class Strained(Event, kind="strained", rule="G3.4"):
    ship: ShipId


class Held(Event, kind="held"):
    rule: str
    ship: ShipId


class Sailed(Event, kind="sailed"):
    rule: str
    ship: ShipId
    distance: Length
    column: ShipIds


class Wheeled(Event, kind="wheeled", rule="G4.3"):
    ship: ShipId
    angle: float
    cost: Length


class Backed(Event, kind="backed", rule="G4.8"):
    ship: ShipId
    distance: Length
    others: ShipIds


class Aground(Event, kind="aground", rule="G4.5"):
    ship: ShipId
    land: str
    piece: int
    """Its index in the terrain, so that each reader has its name in their own language."""


class StoppedAtEdge(Event, kind="stopped_at_edge", rule="G4.6"):
    ship: ShipId


class StoppedAtShip(Event, kind="stopped_at_ship"):
    rule: str
    ship: ShipId
    other: ShipId


class ColumnClosed(Event, kind="column_closed", rule="G6.11"):
    ship: ShipId


class MayEvade(Event, kind="may_evade", rule="G4.9"):
    ship: ShipId
    target: ShipId


class Evaded(Event, kind="evaded", rule="G4.9"):
    ship: ShipId
    way: Way
    distance: Length


class Stood(Event, kind="stood", rule="G4.9"):
    ship: ShipId


class Rammed(Event, kind="ram"):
    rule: str
    ship: ShipId
    target: ShipId
    ram_kind: RamKind
    run: float
    clash: bool


class HitsRolled(Event, kind="hits"):
    rule: str
    ship: ShipId
    pool: Sum
    hits: int
    rolls: tuple[Roll, ...]
    clash: bool


class CohesionTested(Event, kind="cohesion"):
    rule: str
    ship: ShipId
    hits: int
    test: Cohesion
    before: int
    vbu: int
    rolls: tuple[Roll, ...]
    outright: bool


class Locked(Event, kind="locked", rule="G4.7"):
    ship: ShipId
    target: ShipId


class FriendsFreed(Event, kind="friends_freed", rule="G4.8"):
    ship: ShipId
    other: ShipId


class Boarded(Event, kind="boarded", rule="G7.2", clash=True):
    ship: ShipId
    target: ShipId


class Joined(Event, kind="joined", rule="G7.10"):
    ship: ShipId


class Pooled(Event, kind="pooled", rule="G7.10"):
    ship: ShipId
    hits: int


class Struck(Event, kind="struck", rule="G7.4"):
    ship: ShipId
    hits: int
    before: int
    vbu: int


class BothFall(Event, kind="both_fall", rule="G7.5"):
    ship: ShipId
    other: ShipId


class Sunk(Event, kind="sunk"):
    rule: SinkingRule
    ship: ShipId


class Captured(Event, kind="captured", rule="G7.3"):
    ship: ShipId
    other: ShipId


class MarinesLost(Event, kind="marines_lost", rule="G7.8"):
    ship: ShipId
    other: ShipId
    count: int


class NextSide(Event, kind="next_side", rule="G3.1"):
    fleet: FleetIndex


class TurnEnded(Event, kind="turn_ended", rule="G8.3"):
    turn: int
    standings: tuple[Standing, ...]


class GameOver(Ended, kind="game_over"):
    pass


GameEvent = (
    Tie
    | DefenderChosen
    | InitiativeWon
    | TerrainRolled
    | Deployed
    | SetOut
    | NoRoom
    | HeldBack
    | RallyTested
    | FurtherMoveTested
    | Strained
    | Held
    | Sailed
    | Wheeled
    | Backed
    | Aground
    | StoppedAtEdge
    | StoppedAtShip
    | ColumnClosed
    | MayEvade
    | Evaded
    | Stood
    | Rammed
    | HitsRolled
    | CohesionTested
    | Locked
    | FriendsFreed
    | Boarded
    | Joined
    | Pooled
    | Struck
    | BothFall
    | Sunk
    | Captured
    | MarinesLost
    | NextSide
    | TurnEnded
    | GameOver
)
