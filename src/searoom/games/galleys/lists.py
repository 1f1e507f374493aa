"""The ten fleet lists, as printed (G9)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from searoom.core.language import template
from searoom.games.galleys.types import TYPES, Grade

Command = Literal["good", "average", "poor"]


class Structure(NamedTuple):
    points: int
    radius: int


COMMANDS: dict[Command, Structure] = {
    "good": Structure(20, 50),
    "average": Structure(12, 30),
    "poor": Structure(0, 10),
}
LEADER_POINTS = {0: -10, 1: 10, 2: 20, 3: 30, 4: 40}
CORVUS_RATE = 6
PIRATES = "pirates"


class Allowance(NamedTuple):
    """How many ships of these types a list takes, and their points. A star marks a possible flagship."""

    points: Mapping[str, int]
    least: int
    most: int
    star: bool = False


class Regrade(NamedTuple):
    """The one change of grade that a list offers. With `half`, only half the ships may take it."""

    grade: Grade
    points: int
    half: bool = False


class FleetList(NamedTuple):
    title: str
    commands: tuple[Command, ...]
    grade: Grade
    allowances: tuple[Allowance, ...]
    regrade: Regrade | None = None
    corvus: tuple[str, ...] = ()

    def allowance(self, type: str) -> Allowance | None:
        return next((allowance for allowance in self.allowances if type in allowance.points), None)

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(type for allowance in self.allowances for type in allowance.points)

    @property
    def cheapest_command(self) -> Command:
        return min(self.commands, key=lambda command: COMMANDS[command].points)


def _of(type: str, least: int, most: int, points: int, star: str = "") -> Allowance:
    return Allowance({type: points}, least, most, bool(star))


def _great(least: int, most: int) -> Allowance:
    return Allowance({"hexeris": 27, "hepteris": 27, "deceris": 35}, least, most, star=True)


_GREEK = (_of("moneris", 0, 8, 11), _of("biremis", 0, 8, 12), _of("triremis", 4, 12, 15, "*"))
_PUNIC = (_of("quadriremis", 0, 8, 17, "*"), _of("quinqueremis", 4, 12, 22, "*"))
_ESCORTS = (
    _of("moneris", 0, 2, 11),
    _of("biremis", 0, 2, 12),
    _of("triremis", 0, 4, 15),
    _of("quadriremis", 0, 4, 17),
)

LISTS = {
    "athens": FleetList(
        template("Athens"),
        ("good",),
        "A",
        (_of("moneris", 0, 8, 16), _of("biremis", 0, 8, 17), _of("triremis", 4, 16, 20, "*")),
    ),
    "greek-cities": FleetList(template("Greek cities"), ("average",), "B", _GREEK, Regrade("C", -5)),
    "persia": FleetList(
        template("Persia"),
        ("average", "poor"),
        "B",
        (_of("moneris", 0, 10, 11), _of("biremis", 0, 10, 12), _of("triremis", 4, 20, 15, "*")),
        Regrade("A", 5, half=True),
    ),
    "syracuse": FleetList(
        template("Syracuse"),
        ("average",),
        "B",
        (*_GREEK, _of("quadriremis", 0, 1, 17, "*")),
        Regrade("C", -5),
    ),
    "carthage": FleetList(
        template("Carthage"),
        ("good", "average"),
        "B",
        (_of("biremis", 0, 2, 12), _of("triremis", 0, 4, 15), *_PUNIC),
        Regrade("A", 5),
    ),
    "rome-first-punic": FleetList(
        template("Rome, First Punic War"),
        ("poor",),
        "C",
        (
            _of("biremis", 0, 2, 7),
            _of("triremis", 0, 4, 10),
            _of("quadriremis", 0, 8, 15, "*"),
            _of("quinqueremis", 4, 12, 20, "*"),
        ),
        Regrade("A", 5),
        corvus=("quadriremis", "quinqueremis"),
    ),
    "rome-second-punic": FleetList(
        template("Rome, Second Punic War"),
        ("average",),
        "B",
        (_of("triremis", 0, 2, 15), *_PUNIC),
        Regrade("A", 5),
    ),
    "hellenistic": FleetList(
        template("Hellenistic kingdoms"),
        ("average",),
        "B",
        (*_ESCORTS, _of("quinqueremis", 2, 10, 22), _great(1, 3)),
    ),
    "late-rome": FleetList(
        template("Rome, late Republic and Empire"),
        ("average", "good"),
        "B",
        (*_ESCORTS, _of("quinqueremis", 4, 12, 22, "*"), _great(0, 2)),
    ),
    PIRATES: FleetList(
        template("Cilician pirates"),
        ("average", "good"),
        "A",
        (
            _of("moneris", 0, 6, 16, "*"),
            _of("biremis", 0, 6, 17, "*"),
            _of("triremis", 0, 6, 20, "*"),
            _of("quadriremis", 0, 4, 22, "*"),
            _of("quinqueremis", 0, 8, 27, "*"),
        ),
    ),
}


WITH_CORVUS = {name: printed._replace(rate=CORVUS_RATE, corvus=True) for name, printed in TYPES.items()}
