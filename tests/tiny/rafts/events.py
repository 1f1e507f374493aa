"""What can happen on the pond and what is refused, and the words for each."""

from typing import assert_never

from searoom.core.dice import Roll
from searoom.core.events import Event, Fault, ShipId
from searoom.core.physical import LandOffTable, OffTable, OnLand, Overlap, PhysicalFault


class Drifted(Event, kind="drifted", rule="R1.1"):
    pass


class Paddled(Event, kind="paddled", rule="R1.2"):
    ship: ShipId


class Hit(Event, kind="hit", rule="R1.3", clash=True):
    ship: ShipId
    rolls: tuple[Roll, ...]


class Missed(Event, kind="missed", rule="R1.3", clash=True):
    ship: ShipId
    rolls: tuple[Roll, ...]


class Sunk(Event, kind="sunk", rule="R1.3"):
    ship: ShipId


class Over(Fault, kind="over", rule="R1.4"):
    pass


class NotYours(Fault, kind="not_yours", rule="R1.1"):
    ship: ShipId


class TooSharp(Fault, kind="too_sharp", rule="R1.2"):
    ship: ShipId


class Blocked(Fault, kind="blocked", rule="R1.2"):
    ship: ShipId


class NoTarget(Fault, kind="no_target", rule="R1.3"):
    ship: ShipId


GameEvent = Drifted | Paddled | Hit | Missed | Sunk
GameFault = Over | NotYours | TooSharp | Blocked | NoTarget | PhysicalFault


def sentence(what: GameEvent | GameFault) -> str:
    match what:
        case Drifted():
            return "Nobody paddles."
        case Paddled():
            return f"Raft {what.ship} paddles on."
        case Hit():
            return f"Raft {what.ship} loses a log."
        case Missed():
            return f"The turnip misses raft {what.ship}."
        case Sunk():
            return f"Raft {what.ship} sinks."
        case Over():
            return "The game is over."
        case NotYours():
            return f"Raft {what.ship} cannot act now."
        case TooSharp():
            return f"Raft {what.ship} cannot turn so far."
        case Blocked():
            return f"Raft {what.ship} has no room there."
        case NoTarget():
            return f"Raft {what.ship} is not an enemy within range."
        case OffTable():
            return f"Raft {what.ship} is off the table."
        case OnLand():
            return f"Raft {what.ship} is on {what.land}."
        case Overlap():
            return f"Raft {what.ship} lies on raft {what.other}."
        case LandOffTable():
            return f"Part of {what.land} is off the table."
    assert_never(what)
