"""Filling a sentence's blanks from the fields of an event or a fault, for any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from searoom.core.events import Bound, FleetIndex, FleetIndexes, Length, Limit, Record, ShipId, ShipIds
from searoom.core.language import listed, number, tr
from searoom.core.measures import length


@dataclass(frozen=True)
class Fill:
    """A `tr` that knows the record. Call it `fill`, so that its literal templates are extracted.

    A blank that is not given is the field of that name, said as its type asks.
    """

    record: Record
    unit: str
    ship_name: Callable[[str], str]
    fleet_name: Callable[[int], str]
    own: Mapping[object, Callable[[Any], object]] = field(default_factory=dict)
    """How to say the game's own types, by annotation."""

    def __call__(self, text: str, /, **blanks: object) -> str:
        names = {name for _, name, _, _ in Formatter().parse(text) if name and name not in blanks}
        return tr(text, **{name: self._said(name) for name in names}, **blanks)

    def _said(self, name: str) -> object:
        value, type = vars(self.record)[name], self.record.types[name]
        ways: dict[object, Callable[[Any], object]] = {
            ShipId: self.ship_name,
            ShipIds: lambda ships: listed(map(self.ship_name, ships)),
            FleetIndex: self.fleet_name,
            FleetIndexes: lambda fleets: listed(map(self.fleet_name, fleets)),
            Length: lambda found: length(found, self.unit, 0, *self._each(Limit)),
            Limit: lambda limit: length(limit, self.unit, exact=True),
            float: self._figure,
            **self.own,
        }
        return ways[type](value) if type in ways else value

    def _figure(self, value: float) -> str:
        """A hair past a bound must not read as the bound itself."""
        return number(value, 3 if any(abs(abs(value) - bound) < 0.1 for bound in self._each(Bound)) else 1)

    def _each(self, wanted: object) -> list[float]:
        return [vars(self.record)[name] for name, type in self.record.types.items() if type is wanted]
