"""Filling a sentence's blanks from the fields of an event or a fault, for any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from searoom.core.events import (
    Bound,
    FleetIndex,
    FleetIndexes,
    Length,
    Limit,
    Minimum,
    Record,
    ShipId,
    ShipIds,
)
from searoom.core.language import Noun, in_english, listed, noun, number, our_name, template, tr
from searoom.core.measures import Least, length

_OF_A_COLOUR = {
    "Red": template("Red's {ship}"),
    "Blue": template("Blue's {ship}"),
    "Green": template("Green's {ship}"),
    "Purple": template("Purple's {ship}"),
}


def fleet_ship(fleet: str, type: Noun, id: str = "") -> Noun:
    """Such as "Rome's triremis a3". A fleet named for its colour may become an adjective."""
    colour = next((name for name in _OF_A_COLOUR if in_english(fleet) in (name, our_name(name))), None)
    bare = Noun(f"{type} {id}".rstrip())
    bare.feminine = type.feminine
    if colour:
        made = Noun(f"{noun(_OF_A_COLOUR[colour], ship=type)} {id}".rstrip())
    else:
        whose = noun("{fleet}'", fleet=fleet) if fleet.endswith("s") else noun("{fleet}'s", fleet=fleet)
        made = noun("{whose} {ship}", whose=whose, ship=bare)
    made.feminine = type.feminine
    return made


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
            Length: lambda found: length(
                found, self.unit, 0, *self._each(Limit), *map(Least, self._each(Minimum))
            ),
            Limit: lambda limit: length(limit, self.unit, exact=True),
            Minimum: lambda least: length(Least(least), self.unit, exact=True),
            float: self._figure,
            **self.own,
        }
        return ways[type](value) if type in ways else value

    def _figure(self, value: float) -> str:
        """A hair past a bound must not read as the bound itself."""
        return number(value, 3 if any(abs(abs(value) - bound) < 0.1 for bound in self._each(Bound)) else 1)

    def _each(self, wanted: object) -> list[float]:
        return [vars(self.record)[name] for name, type in self.record.types.items() if type is wanted]
