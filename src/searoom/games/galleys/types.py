"""The ship types, as printed."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from searoom.core.scenario.parts import OwnType

Grade = Literal["A", "B", "C"]
GRADES: tuple[Grade, ...] = ("A", "B", "C")

WHEEL = 90
GREAT_WHEEL = 45


class ShipType(NamedTuple):
    """M, VBU, I, S and VD (G1.3, G1.4), the points at grade B, and the widest wheel in degrees (G4.1)."""

    rate: int
    vbu: int
    impetus: int
    marines: int
    vd: int
    points: int
    wheel: int = WHEEL
    evades: bool = False
    corvus: bool = False


TRANSPORT = "transport"

TYPES = {
    "moneris": ShipType(10, 1, 1, 0, 1, 11, evades=True),
    "biremis": ShipType(8, 2, 1, 0, 1, 12, evades=True),
    "triremis": ShipType(8, 3, 2, 2, 2, 15),
    "quadriremis": ShipType(8, 4, 2, 3, 3, 17),
    "quinqueremis": ShipType(8, 5, 3, 4, 3, 22),
    "hexeris": ShipType(5, 6, 4, 6, 4, 27, GREAT_WHEEL),
    "hepteris": ShipType(5, 6, 4, 6, 4, 27, GREAT_WHEEL),
    "deceris": ShipType(5, 7, 5, 8, 4, 35, GREAT_WHEEL),
    TRANSPORT: ShipType(8, 3, 0, 3, 8, 10),
}
_FIELDS = {"m": "rate", "i": "impetus", "s": "marines"}


@lru_cache(maxsize=256)
def own_profile(printed: ShipType, own: OwnType) -> ShipType:
    """S6.1."""
    changes: dict[str, Any] = {_FIELDS.get(key, key): value for key, value in own.changes}
    return printed._replace(**changes)
