"""All that can happen in a game. `wording/events.py` has the words."""

from typing import Literal

from searoom.core.dice import Roll
from searoom.core.events import (
    Ended,
    Event,
    FleetIndex,
    FleetIndexes,
    Length,
    Limit,
    ShipEvent,
    ShipId,
    ShipIds,
)
from searoom.core.geometry import Point
from searoom.games.amiraux.orders import TurnTime
from searoom.games.amiraux.powers import Face, Power
from searoom.games.amiraux.ships import Band, ShipType, Side
from searoom.games.amiraux.victory import Verdict
from searoom.games.amiraux.waters import Thing

Cause = Literal["fire", "ram", "collision", "boarding", "keg"]
Correction = Literal["returned", "lost", "card", "hand", "treasure", "structure"]


class Struck(ShipEvent):
    thing: Thing
    points: int


class TurnBegan(Event, kind="turn", rule="A3.1"):
    turn: int
    turns: int


class MovingOrder(Event, kind="moving_order", rule="A3.5"):
    type: ShipType
    fleets: FleetIndexes
    rolls: tuple[Roll, ...]


class FiringOrder(Event, kind="firing_order", rule="A6.1"):
    fleets: FleetIndexes
    rolls: tuple[Roll, ...]


class GameOver(Ended, kind="over"):
    verdict: Verdict


class Note(ShipEvent, kind="note"):
    """A scorer's entry that the rules have no event for."""

    rule: str
    about: Correction
    fleet: FleetIndex
    count: int = 0


class Given(ShipEvent, kind="given", rule="A8.1", secret="power"):
    owner: int
    power: Face | None


class Revealed(ShipEvent, kind="revealed"):
    rule: str
    power: Power


class UsedReturns(Event, kind="used_returns", rule="A8.4"):
    fleet: FleetIndex
    power: Face


class Chose(ShipEvent, kind="chose", rule="A8.5", secret="choice"):
    owner: int
    choice: Literal["play", "keep"] | None


class Repaired(ShipEvent, kind="repaired", rule="A8.10"):
    points: int
    before: int
    after: int
    most: int


class Pact(Event, kind="pact", rule="A8.14"):
    fleets: FleetIndexes


class Sailed(ShipEvent, kind="sailed", rule="A4.1"):
    distance: Length


class Backed(ShipEvent, kind="backed", rule="A4.6"):
    distance: Length


class Turned(ShipEvent, kind="turned"):
    rule: str
    when: TurnTime
    angle: float


class Eased(ShipEvent, kind="eased", rule="A4.4"):
    distance: Length


class StaysLocked(ShipEvent, kind="stays_locked", rule="A7.3"): ...


class StaysChained(ShipEvent, kind="stays_chained", rule="A8.11"): ...


class Stopped(Struck, kind="stopped", rule="A4.6"): ...


class Rammed(Struck, kind="ram", rule="A5.1", clash=True):
    target: ShipId
    sailed: float
    speed: Limit


class Collided(Struck, kind="collision", rule="A5.5"): ...


class TruceCollided(Struck, kind="truce_collision", rule="A8.14"): ...


class Pushed(ShipEvent, kind="pushed", rule="A5.3"):
    distance: Length


class PushedInto(Struck, kind="pushed_into", rule="A5.4"):
    distance: Length


class NotPushed(ShipEvent, kind="not_pushed", rule="A5.4"): ...


class Fired(ShipEvent, kind="fired", rule="A6.6", clash=True):
    side: Side
    target: ShipId
    range: float
    band: Band
    at: Point
    needs: int
    points: int
    rolls: tuple[Roll, ...]


class Holed(ShipEvent, kind="holed", rule="A6.2"): ...


class ChainsFired(ShipEvent, kind="chains", rule="A8.11", clash=True):
    target: ShipId


class Evaded(ShipEvent, kind="evaded", rule="A8.12"):
    points: int
    before: int


class Evading(ShipEvent, kind="evading", rule="A8.12"):
    points: int


class CameAlongside(ShipEvent, kind="alongside", rule="A7.2", clash=True):
    target: ShipId
    side: Side
    gap: Length
    angle: float
    shared: Length


class Grappled(ShipEvent, kind="grappled", rule="A7.3"):
    target: ShipId
    points: int


class FightPaused(ShipEvent, kind="fight_paused", rule="A8.14"):
    other: ShipId


class CrewRolled(ShipEvent, kind="boarding_total", rule="A7.5", clash=True):
    structure: int
    bonus: int
    total: int
    rolls: tuple[Roll, ...]


class RollWon(ShipEvent, kind="boarding_won", rule="A7.5"):
    other: ShipId
    high: int
    low: int


class WinnerLoss(ShipEvent, kind="winner_loss", rule="A7.6"):
    other: ShipId
    margin: int
    points: int


class RollTied(Event, kind="boarding_tied", rule="A7.7"):
    total: int


class Damaged(ShipEvent, kind="damage"):
    rule: str
    points: int
    before: int
    after: int


class Sunk(ShipEvent, kind="sunk"):
    rule: str
    cause: Cause


class KegBlew(ShipEvent, kind="keg", rule="A8.7"):
    ships: ShipIds
    points: int
    reach: Limit


class CardReturns(ShipEvent, kind="card_returns", rule="A8.2", secret="power"):
    owner: int
    power: Face | None


class CardLost(ShipEvent, kind="card_lost", rule="A8.4", secret="power"):
    owner: int
    power: Face | None


class HandLost(Event, kind="hand_lost", rule="A8.3"):
    fleet: FleetIndex
    count: int


class TrophyTaken(ShipEvent, kind="trophy", rule="A10.4"):
    fleet: FleetIndex
    points: int
    total: int


class NoTrophy(ShipEvent, kind="no_trophy", rule="A10.4"): ...


class Plundered(ShipEvent, kind="plunder", rule="A9.1"):
    other: ShipId
    count: int
    total: int


class TreasureLost(ShipEvent, kind="treasure_lost"):
    rule: str
    count: int


class TreasureFound(ShipEvent, kind="treasure_found", rule="A9.3"):
    count: int
    total: int


TurnEvent = TurnBegan | MovingOrder | FiringOrder | GameOver | Note
CardEvent = Given | Revealed | UsedReturns | Chose | Repaired | Pact
MoveEvent = Sailed | Backed | Turned | Eased | StaysLocked | StaysChained
ContactEvent = Stopped | Rammed | Collided | TruceCollided | Pushed | PushedInto | NotPushed
FireEvent = Fired | Holed | ChainsFired | Evaded | Evading
BoardingEvent = CameAlongside | Grappled | FightPaused | CrewRolled | RollWon | WinnerLoss | RollTied
LossEvent = Damaged | Sunk | KegBlew | CardReturns | CardLost | HandLost
PrizeEvent = TrophyTaken | NoTrophy | Plundered | TreasureLost | TreasureFound
GameEvent = (
    TurnEvent | CardEvent | MoveEvent | ContactEvent | FireEvent | BoardingEvent | LossEvent | PrizeEvent
)
