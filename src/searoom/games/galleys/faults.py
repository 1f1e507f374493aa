"""Each reason for which an order can be refused."""

from typing import Annotated, Literal

from searoom.core.events import Bound, Fault, FleetIndex, Length, Limit, Minimum, ShipId
from searoom.core.physical import PhysicalFault
from searoom.games.galleys.setup_faults import FleetFault, TableFault
from searoom.games.galleys.state import Phase

NamedShip = Annotated[str, "a ship that is named, and not pointed at on the board"]
Waiting = Literal[Phase, "evasion"]


class NoSuchShip(Fault, kind="no_such_ship"):
    id: str


class NotANumber(Fault, kind="not_a_number"):
    pass


class Gone(Fault, kind="gone"):
    ship: ShipId
    sunk: bool


class NotNow(Fault, kind="not_now"):
    rule: str
    phase: Waiting


class NotDeployed(Fault, kind="not_deployed", rule="G2.6"):
    ship: ShipId


class AlreadyDeployed(Fault, kind="already_deployed", rule="G2.6"):
    ship: ShipId


class NotYours(Fault, kind="not_yours"):
    rule: str
    ship: ShipId
    fleet: FleetIndex


class Unfinished(Fault, kind="unfinished", rule="G3.1"):
    ship: ShipId


class AlreadyActed(Fault, kind="already_acted", rule="G3.1"):
    ship: ShipId


class MustMove(Fault, kind="must_move", rule="G4.2"):
    ship: ShipId
    allowed: Minimum


class MustFight(Fault, kind="must_fight", rule="G7.2"):
    ship: ShipId
    target: NamedShip


class InGoodOrder(Fault, kind="in_good_order", rule="G3.3"):
    ship: ShipId


class RallyLate(Fault, kind="rally_late", rule="G3.3"):
    ship: ShipId


class BoardFriend(Fault, kind="board_friend", rule="G7.2"):
    ship: ShipId
    target: ShipId


class BoardUnrammed(Fault, kind="board_unrammed", rule="G7.1"):
    ship: ShipId
    target: ShipId


class BoardNoMarines(Fault, kind="board_no_marines", rule="G7.2"):
    ship: ShipId


class BoardCrowded(Fault, kind="board_crowded", rule="G7.9"):
    ship: ShipId
    limit: int


class MovesOver(Fault, kind="moves_over", rule="G3.5"):
    ship: ShipId


class Stationary(Fault, kind="stationary", rule="G4.7"):
    ship: ShipId
    other: NamedShip


class TooFar(Fault, kind="too_far"):
    rule: str
    ship: ShipId
    far: Length
    allowed: Limit
    damaged: bool


class WheelTooFar(Fault, kind="wheel_too_far"):
    rule: str
    ship: ShipId
    far: Length
    allowed: Limit
    damaged: bool


class TooShort(Fault, kind="too_short", rule="G4.3"):
    ship: ShipId
    far: Length
    allowed: Minimum


class WheelTooWide(Fault, kind="wheel_too_wide", rule="G4.1"):
    ship: ShipId
    found: float
    limit: Bound


class Pinned(Fault, kind="pinned", rule="G4.4"):
    ship: ShipId
    other: ShipId
    ships: tuple[str, ...]


class WheelAndAdvance(Fault, kind="wheel_and_advance", rule="G4.2"):
    ship: ShipId


class WheelAndBack(Fault, kind="wheel_and_back", rule="G4.8"):
    ship: ShipId


class MayNotBack(Fault, kind="may_not_back", rule="G4.7"):
    ship: ShipId


class BackDistance(Fault, kind="back_distance", rule="G4.8"):
    ship: ShipId
    far: Length
    least: Minimum
    allowed: Limit


class ColumnTwice(Fault, kind="column_twice", rule="G6.11"):
    ship: ShipId


class ColumnEnemy(Fault, kind="column_enemy", rule="G6.10"):
    ship: ShipId
    other: NamedShip


class ColumnDisordered(Fault, kind="column_disordered", rule="G6.10"):
    ship: ShipId


class ColumnStationary(Fault, kind="column_stationary", rule="G4.7"):
    ship: ShipId


class ColumnHeading(Fault, kind="column_heading", rule="G6.11"):
    ship: ShipId
    other: NamedShip
    found: float
    limit: Bound


class ColumnGap(Fault, kind="column_gap", rule="G6.10"):
    ship: ShipId
    other: ShipId
    far: Length
    allowed: Limit


class ColumnBacks(Fault, kind="column_backs", rule="G6.11"):
    ship: ShipId


class ColumnFixed(Fault, kind="column_fixed", rule="G6.11"):
    ship: ShipId


class ColumnLate(Fault, kind="column_late", rule="G6.11"):
    ship: ShipId


class EvadeNoRam(Fault, kind="evade_no_ram", rule="G4.10"):
    ship: ShipId


class EvadeNotYours(Fault, kind="evade_not_yours", rule="G4.10"):
    ship: ShipId


class EvadeFriend(Fault, kind="evade_friend", rule="G4.9"):
    ship: ShipId
    other: NamedShip


class EvadeType(Fault, kind="evade_type", rule="G4.9"):
    ship: ShipId


class EvadeSize(Fault, kind="evade_size", rule="G4.9"):
    ship: ShipId
    other: NamedShip
    found: int
    limit: int


class EvadeDisordered(Fault, kind="evade_disordered", rule="G4.9"):
    ship: ShipId


class EvadeStationary(Fault, kind="evade_stationary", rule="G4.10"):
    ship: ShipId


class EvadeAgain(Fault, kind="evade_again", rule="G4.10"):
    ship: ShipId
    other: NamedShip


TurnFault = (
    NoSuchShip
    | NotANumber
    | Gone
    | NotNow
    | NotDeployed
    | AlreadyDeployed
    | NotYours
    | Unfinished
    | AlreadyActed
    | MustMove
    | MustFight
    | InGoodOrder
    | RallyLate
    | BoardFriend
    | BoardUnrammed
    | BoardNoMarines
    | BoardCrowded
)
MoveFault = (
    MovesOver
    | Stationary
    | TooFar
    | WheelTooFar
    | TooShort
    | WheelTooWide
    | Pinned
    | WheelAndAdvance
    | WheelAndBack
    | MayNotBack
    | BackDistance
    | ColumnTwice
    | ColumnEnemy
    | ColumnDisordered
    | ColumnStationary
    | ColumnHeading
    | ColumnGap
    | ColumnBacks
    | ColumnFixed
    | ColumnLate
    | EvadeNoRam
    | EvadeNotYours
    | EvadeFriend
    | EvadeType
    | EvadeSize
    | EvadeDisordered
    | EvadeStationary
    | EvadeAgain
)
GameFault = PhysicalFault | TableFault | FleetFault | TurnFault | MoveFault
