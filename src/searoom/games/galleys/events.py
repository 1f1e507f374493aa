"""Each thing that can happen in a game of galleys."""

from typing import Literal

from searoom.core.dice import Roll
from searoom.core.events import Ended, Event, FleetIndex, Length, ShipEvent, ShipId, ShipIds
from searoom.core.geometry import Pose
from searoom.games.galleys.dice_tests import Cohesion, Discipline
from searoom.games.galleys.orders import Way
from searoom.games.galleys.state import RolledLand
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.victory import Standing

RamKind = Literal["periplous", "front", "through_zone", "friend"]
"""Only a periplous is special. The others say why a ram is not one."""
SinkingRule = Literal["G4.5", "G6.5", "G6.6", "G6.8"]


class RolledOff(Event):
    fleet: FleetIndex
    bonuses: tuple[int, ...]
    totals: tuple[int, ...]
    turn: int
    rolls: tuple[Roll, ...]


class Tie(RolledOff, kind="tie"):
    rule: str


class DefenderChosen(RolledOff, kind="defender", rule="G2.1"): ...


class InitiativeWon(RolledOff, kind="initiative", rule="G3.1"): ...


class TerrainRolled(Event, kind="terrain"):
    rule: str
    land_kind: RolledLand
    count: int
    needs: int
    passed: bool
    laid: bool
    rolls: tuple[Roll, ...]


class Deployed(ShipEvent, kind="deployed", rule="G2.5"):
    pose: Pose


class SetOut(Event, kind="set_out", rule="G2.5"):
    fleet: FleetIndex
    count: int


class NoRoom(Event, kind="no_room", rule="G2.5"):
    others: ShipIds


class HeldBack(Event, kind="held_back", rule="G2.7"):
    fleet: FleetIndex
    others: ShipIds


class RallyTested(ShipEvent, kind="rally", rule="G3.3"):
    test: Discipline
    passed: bool
    rolls: tuple[Roll, ...]


class FurtherMoveTested(ShipEvent, kind="further_move", rule="G3.4"):
    test: Discipline
    passed: bool
    move: int
    rolls: tuple[Roll, ...]


class Strained(ShipEvent, kind="strained", rule="G3.4"): ...


class Held(Event, kind="held"):
    rule: str
    ship: ShipId


class Sailed(Event, kind="sailed"):
    rule: str
    ship: ShipId
    distance: Length
    column: ShipIds


class Wheeled(ShipEvent, kind="wheeled", rule="G4.3"):
    angle: float
    cost: Length


class Backed(ShipEvent, kind="backed", rule="G4.8"):
    distance: Length
    others: ShipIds


class Aground(ShipEvent, kind="aground", rule="G4.5"):
    land: str
    piece: int
    """Its index in the terrain, so that each reader has its name in their own language."""


class StoppedAtEdge(ShipEvent, kind="stopped_at_edge", rule="G4.6"): ...


class StoppedAtShip(Event, kind="stopped_at_ship"):
    rule: str
    ship: ShipId
    other: ShipId


class ColumnClosed(ShipEvent, kind="column_closed", rule="G6.11"): ...


class MayEvade(ShipEvent, kind="may_evade", rule="G4.9"):
    target: ShipId


class Evaded(ShipEvent, kind="evaded", rule="G4.9"):
    way: Way
    distance: Length


class Stood(ShipEvent, kind="stood", rule="G4.9"): ...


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


class Locked(ShipEvent, kind="locked", rule="G4.7"):
    target: ShipId


class FriendsFreed(ShipEvent, kind="friends_freed", rule="G4.8"):
    other: ShipId


class Boarded(ShipEvent, kind="boarded", rule="G7.2", clash=True):
    target: ShipId


class Joined(ShipEvent, kind="joined", rule="G7.10"): ...


class Pooled(ShipEvent, kind="pooled", rule="G7.10"):
    hits: int


class Struck(ShipEvent, kind="struck", rule="G7.4"):
    hits: int
    before: int
    vbu: int


class BothFall(ShipEvent, kind="both_fall", rule="G7.5"):
    other: ShipId


class Sunk(Event, kind="sunk"):
    rule: SinkingRule
    ship: ShipId


class Captured(ShipEvent, kind="captured", rule="G7.3"):
    other: ShipId


class MarinesLost(ShipEvent, kind="marines_lost", rule="G7.8"):
    other: ShipId
    count: int


class NextSide(Event, kind="next_side", rule="G3.1"):
    fleet: FleetIndex


class TurnEnded(Event, kind="turn_ended", rule="G8.3"):
    turn: int
    standings: tuple[Standing, ...]


class GameOver(Ended, kind="game_over"): ...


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
