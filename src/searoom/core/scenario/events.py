"""The events and faults of the scenario rules, which are the same in any game."""

from searoom.core.events import Event, Fault, ShipId
from searoom.core.scenario.parts import Objective


class Arrived(Event, kind="arrived", rule="S3.1"):
    ship: ShipId


class Delayed(Event, kind="delayed", rule="S3.1"):
    ship: ShipId
    other: ShipId
    last: bool = False
    """In the last turn, so it never arrives."""


class Escaped(Event, kind="escaped"):
    ship: ShipId
    area: str
    also: tuple[str, ...] = ()
    """The other exits that it is in, which count as well."""
    rule: str = "S4.4"


class Judged(Event):
    rule: str
    objective: Objective
    turn: int


class ObjectiveMet(Judged, kind="objective_met"): ...


class ObjectiveFailed(Judged, kind="objective_failed"): ...


class StillWaiting(Fault, kind="still_waiting", rule="S3.1"):
    ship: ShipId
    turn: int | None


class HasEscaped(Fault, kind="has_escaped", rule="S4.4"):
    ship: ShipId


class OutsideArea(Fault, kind="outside_area", rule="S1.2"):
    ship: ShipId
    area: str


ScenarioEvent = Arrived | Delayed | Escaped | ObjectiveMet | ObjectiveFailed
ScenarioFault = StillWaiting | HasEscaped | OutsideArea
