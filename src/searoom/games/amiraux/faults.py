"""All that the rules refuse. `wording/faults.py` has the words."""

from searoom.core.events import (
    Bound,
    Fault,
    FleetIndex,
    FleetIndexes,
    Length,
    Limit,
    Minimum,
    ShipFault,
    ShipId,
    ShipIds,
)
from searoom.core.geometry import Point
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.ships import ShipType, Side
from searoom.games.amiraux.state import Phase
from searoom.games.amiraux.waters import Thing


class PairFault(ShipFault):
    target: ShipId


class TreasureOffTable(Fault, kind="treasure_off_table"):
    at: Point


class TreasureInland(Fault, kind="treasure_inland", rule="A9.3"):
    at: Point
    reach: Limit
    lands: tuple[int, ...]


class RangesCrossed(Fault, kind="ranges", rule="A6.5"):
    short: Limit
    long: Limit


class FleetCount(Fault, kind="fleet_count", rule="A2.1"):
    count: int


class UnderWay(Fault, kind="under_way", rule="A3.1"): ...


class LayoutMisfit(Fault, kind="layout_misfit", rule="A2.4"):
    count: int


class Composition(Fault, kind="composition", rule="A1.1"):
    fleet: FleetIndex
    counts: tuple[tuple[ShipType, int], ...]
    ships: ShipIds


class NotFresh(ShipFault, kind="not_fresh", rule="A3.1"): ...


class NoZone(Fault, kind="no_zone", rule="A2.1"):
    fleet: FleetIndex
    ships: ShipIds


class SharedZone(Fault, kind="shared_zone", rule="A2.1"):
    fleets: FleetIndexes
    ships: ShipIds


class NotFacing(ShipFault, kind="not_facing", rule="A2.3"):
    heading: int


class NotAbreast(ShipFault, kind="not_abreast", rule="A2.3"):
    side: Side


class NoSuchShip(Fault, kind="no_such_ship"):
    id: str
    ids: tuple[str, ...]


class IsSunk(ShipFault, kind="is_sunk", rule="A5.7"): ...


class GameOnly(Fault, kind="game_only"): ...


class AlreadyOver(Fault, kind="game_over"):
    rule: str


class OutOfTurn(Fault, kind="out_of_turn"):
    rule: str
    phase: Phase
    fleet: FleetIndex
    waiting: ShipIds
    lot: bool


class Truce(PairFault, kind="truce", rule="A8.14"): ...


class NotANumber(ShipFault, kind="not_a_number"): ...


class TooShort(ShipFault, kind="too_short", rule="A4.1"):
    distance: Length
    least: Minimum
    limit: Limit


class TooFar(ShipFault, kind="too_far"):
    rule: str
    distance: Length
    limit: Limit


class Locked(ShipFault, kind="locked", rule="A7.3"):
    other: ShipId


class Chained(ShipFault, kind="chained", rule="A8.11"): ...


class NotTrapped(ShipFault, kind="not_trapped", rule="A4.6"):
    least: Minimum


class BackTooFar(ShipFault, kind="back_too_far", rule="A4.6"):
    distance: Length
    limit: Limit


class TurnTooSharp(ShipFault, kind="turn_too_sharp", rule="A4.2"):
    angle: float
    most: Bound


class TooManyTurns(ShipFault, kind="too_many_turns", rule="A4.3"):
    count: int


class ReorientTooSharp(ShipFault, kind="reorient_too_sharp", rule="A5.6"):
    angle: float
    most: Bound


class NoRoom(ShipFault, kind="no_room", rule="A4.4"):
    thing: Thing
    angle: float
    limit: Limit


class BackThenTurn(ShipFault, kind="back_then_turn", rule="A4.6"): ...


class BoardAlly(PairFault, kind="board_ally", rule="A7.9"): ...


class BoardStraight(ShipFault, kind="board_straight", rule="A7.2"): ...


class BoardFar(PairFault, kind="board_far", rule="A7.2"):
    gap: Length
    limit: Limit


class BoardSteep(PairFault, kind="board_steep", rule="A7.2"):
    angle: float
    most: Bound


class BoardShort(PairFault, kind="board_short", rule="A7.2"):
    shared: Length
    least: Minimum


class SideTaken(PairFault, kind="side_taken", rule="A7.8"):
    side: Side
    other: ShipId


class BerthTaken(PairFault, kind="berth_taken", rule="A7.2"):
    thing: Thing


class NotLocked(PairFault, kind="not_locked", rule="A7.9"): ...


class FireAlly(PairFault, kind="fire_ally", rule="A6.7"): ...


class FiredAlready(PairFault, kind="fired_already", rule="A6.7"):
    side: Side


class NotUnder(PairFault, kind="not_under", rule="A6.3"):
    side: Side
    arc: float


class OutOfRange(PairFault, kind="out_of_range", rule="A6.5"):
    range: Length
    limit: Limit


class Blocked(PairFault, kind="blocked", rule="A6.3"):
    side: Side
    things: tuple[Thing, ...]


class NoTargets(Fault, kind="no_targets", rule="A6.3"): ...


class NoAdmiral(ShipFault, kind="no_admiral", rule="A8.3"):
    fleet: FleetIndex


class HasCard(ShipFault, kind="has_card", rule="A8.1"): ...


class NotInHand(ShipFault, kind="not_in_hand", rule="A8.4"):
    power: Power


class NoCard(ShipFault, kind="no_card", rule="A8.1"): ...


class WrongMoment(ShipFault, kind="wrong_moment"):
    rule: str
    power: Power


class PactFrigate(ShipFault, kind="pact_frigate", rule="A8.14"): ...


class PactPartner(ShipFault, kind="pact_partner", rule="A8.14"):
    fleets: FleetIndexes


class AnchorHeld(ShipFault, kind="anchor_held", rule="A8.8"): ...


class NoClearWater(ShipFault, kind="no_clear_water", rule="A8.17"):
    reach: Minimum


class SailAfterContact(ShipFault, kind="sail_after_contact", rule="A8.9"): ...


class SalvoLate(ShipFault, kind="salvo_late", rule="A8.13"): ...


class ChainTarget(ShipFault, kind="chain_target", rule="A8.11"):
    targets: ShipIds
    limit: Limit


TableFault = TreasureOffTable | TreasureInland | RangesCrossed | FleetCount | UnderWay | LayoutMisfit
FleetFault = Composition | NotFresh | NoZone | SharedZone | NotFacing | NotAbreast
OrderFault = NoSuchShip | IsSunk | GameOnly | AlreadyOver | OutOfTurn | Truce
MoveFault = NotANumber | TooShort | TooFar | Locked | Chained | NotTrapped | BackTooFar
TurnFault = TurnTooSharp | TooManyTurns | ReorientTooSharp | NoRoom | BackThenTurn
BoardingFault = (
    BoardAlly | BoardStraight | BoardFar | BoardSteep | BoardShort | SideTaken | BerthTaken | NotLocked
)
FireFault = FireAlly | FiredAlready | NotUnder | OutOfRange | Blocked | NoTargets
CardFault = NoAdmiral | HasCard | NotInHand | NoCard | WrongMoment | PactFrigate | PactPartner
PowerFault = AnchorHeld | NoClearWater | SailAfterContact | SalvoLate | ChainTarget
GameFault = (
    TableFault
    | FleetFault
    | OrderFault
    | MoveFault
    | TurnFault
    | BoardingFault
    | FireFault
    | CardFault
    | PowerFault
)
