"""Each reason for which an order can be refused."""

from typing import Annotated, Literal

from searoom.core.events import Bound, Fault, FleetIndex, Length, Limit, Minimum, ShipFault, ShipId
from searoom.core.physical import PhysicalFault
from searoom.games.galleys.setup_faults import FleetFault, TableFault
from searoom.games.galleys.state import Phase

NamedShip = Annotated[str, "a ship that is named, and not pointed at on the board"]
Waiting = Literal[Phase, "evasion"]


class NoSuchShip(Fault, kind="no_such_ship"):
    id: str


class NotANumber(Fault, kind="not_a_number"): ...


class Gone(ShipFault, kind="gone"):
    sunk: bool


class NotNow(Fault, kind="not_now"):
    rule: str
    phase: Waiting


class NotDeployed(ShipFault, kind="not_deployed", rule="G2.6"): ...


class AlreadyDeployed(ShipFault, kind="already_deployed", rule="G2.6"): ...


class NotYours(Fault, kind="not_yours"):
    rule: str
    ship: ShipId
    fleet: FleetIndex


class Unfinished(ShipFault, kind="unfinished", rule="G3.1"): ...


class AlreadyActed(ShipFault, kind="already_acted", rule="G3.1"): ...


class MustMove(ShipFault, kind="must_move", rule="G4.2"):
    allowed: Minimum


class MustFight(ShipFault, kind="must_fight", rule="G7.2"):
    target: NamedShip


class InGoodOrder(ShipFault, kind="in_good_order", rule="G3.3"): ...


class RallyLate(ShipFault, kind="rally_late", rule="G3.3"): ...


class BoardFriend(ShipFault, kind="board_friend", rule="G7.2"):
    target: ShipId


class BoardUnrammed(ShipFault, kind="board_unrammed", rule="G7.1"):
    target: ShipId


class BoardNoMarines(ShipFault, kind="board_no_marines", rule="G7.2"): ...


class BoardCrowded(ShipFault, kind="board_crowded", rule="G7.9"):
    limit: int


class MovesOver(ShipFault, kind="moves_over", rule="G3.5"): ...


class Stationary(ShipFault, kind="stationary", rule="G4.7"):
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


class TooShort(ShipFault, kind="too_short", rule="G4.3"):
    far: Length
    allowed: Minimum


class WheelTooWide(ShipFault, kind="wheel_too_wide", rule="G4.1"):
    found: float
    limit: Bound


class Pinned(ShipFault, kind="pinned", rule="G4.4"):
    other: ShipId
    ships: tuple[str, ...]


class WheelAndAdvance(ShipFault, kind="wheel_and_advance", rule="G4.2"): ...


class WheelAndBack(ShipFault, kind="wheel_and_back", rule="G4.8"): ...


class MayNotBack(ShipFault, kind="may_not_back", rule="G4.7"): ...


class BackDistance(ShipFault, kind="back_distance", rule="G4.8"):
    far: Length
    least: Minimum
    allowed: Limit


class ColumnTwice(ShipFault, kind="column_twice", rule="G6.11"): ...


class ColumnEnemy(ShipFault, kind="column_enemy", rule="G6.10"):
    other: NamedShip


class ColumnDisordered(ShipFault, kind="column_disordered", rule="G6.10"): ...


class ColumnStationary(ShipFault, kind="column_stationary", rule="G4.7"): ...


class ColumnHeading(ShipFault, kind="column_heading", rule="G6.11"):
    other: NamedShip
    found: float
    limit: Bound


class ColumnGap(ShipFault, kind="column_gap", rule="G6.10"):
    other: ShipId
    far: Length
    allowed: Limit


class ColumnBacks(ShipFault, kind="column_backs", rule="G6.11"): ...


class ColumnFixed(ShipFault, kind="column_fixed", rule="G6.11"): ...


class ColumnLate(ShipFault, kind="column_late", rule="G6.11"): ...


class EvadeNoRam(ShipFault, kind="evade_no_ram", rule="G4.10"): ...


class EvadeNotYours(ShipFault, kind="evade_not_yours", rule="G4.10"): ...


class EvadeFriend(ShipFault, kind="evade_friend", rule="G4.9"):
    other: NamedShip


class EvadeType(ShipFault, kind="evade_type", rule="G4.9"): ...


class EvadeSize(ShipFault, kind="evade_size", rule="G4.9"):
    other: NamedShip
    found: int
    limit: int


class EvadeDisordered(ShipFault, kind="evade_disordered", rule="G4.9"): ...


class EvadeStationary(ShipFault, kind="evade_stationary", rule="G4.10"): ...


class EvadeAgain(ShipFault, kind="evade_again", rule="G4.10"):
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
