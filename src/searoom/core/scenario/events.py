"""The events and faults of the scenario rules, which are the same in any game."""

from searoom.core.events import Event, ShipEvent, ShipFault, ShipId
from searoom.core.scenario.parts import Objective


class Arrived(ShipEvent, kind="arrived", rule="S3.1"): ...


class Delayed(ShipEvent, kind="delayed", rule="S3.1"):
    other: ShipId
    last: bool = False
    """In the last turn, so it never arrives."""


class Escaped(ShipEvent, kind="escaped"):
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


class StillWaiting(ShipFault, kind="still_waiting", rule="S3.1"):
    turn: int | None


class HasEscaped(ShipFault, kind="has_escaped", rule="S4.4"): ...


class OutsideArea(ShipFault, kind="outside_area", rule="S1.2"):
    area: str


ScenarioEvent = Arrived | Delayed | Escaped | ObjectiveMet | ObjectiveFailed
ScenarioFault = StillWaiting | HasEscaped | OutsideArea
