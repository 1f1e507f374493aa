"""The set-up sheet's tables: each ship's boxes to tick, and measurements from the table's edges."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from reportlab.platypus import CondPageBreak, Flowable

from searoom.core.events import number
from searoom.core.game import AnyGame, Ship, State
from searoom.core.geometry import Point
from searoom.core.registry import about
from searoom.core.table import Table
from searoom.drawing import marks
from searoom.files.codec import Plain, codec_for
from searoom.printing.pen import GREY, Pen
from searoom.printing.printouts import printouts_of
from searoom.printing.typeset import Drawn, grid, heading, shortened, words

_BOX = 10.5
_BOXES_IN_A_ROW = 10
_COLUMN = 106
_PAD = 2


def rosters(game: AnyGame, state: State, width: float) -> list[Flowable]:
    if not state.ships:
        return []
    own, codec = printouts_of(game), codec_for(game.key)
    told = own.told if own else ()
    header = ["Ship", f"{about(game.key).strength}: tick each loss"]
    advice = "The players deploy their own ships."
    if any(ship.pose for ship in state.ships):
        header += [f"Bow ({game.unit})", f"Stern ({game.unit})"]
        advice = "Measure in from the two edges named, and lay the middle of the bow and of the stern there."
    widths = [_BOX * (_BOXES_IN_A_ROW + 1), *[_COLUMN] * (len(header) - 2)]
    widths.insert(0, width - sum(widths))
    parts: list[Flowable] = [
        CondPageBreak(160),
        heading("The fleets", 16, lead=False),
        words((advice, "italic")),
    ]
    for i, fleet in enumerate(state.fleets):
        ships = [ship for ship in state.ships if ship.fleet == i and ship.status == "afloat"]
        rows = [
            (
                _ship(ship, codec.ship_report(state, ship.id), told),
                _boxes(ship.strength),
                *_ends(game, state, ship),
            )
            for ship in ships
        ]
        parts += [
            CondPageBreak(110),
            _fleet(i, fleet.name, width),
            words(own.fleet_facts(state, i) if own else "", size=9.5),
        ]
        parts.append(grid(header, [row[: len(header)] for row in rows], widths, pad=_PAD))
    return parts


def land_and_tokens(game: AnyGame, state: State, width: float) -> list[Flowable]:
    def tape(*lengths: float) -> str:
        return " to ".join(_on_a_tape(length, game.unit) for length in lengths)

    rows = [
        (
            shortened(land.name, 60) or f"{land.kind.capitalize()} {n}",
            tape(land.box.left, land.box.right),
            tape(land.box.bottom, land.box.top),
        )
        for n, land in enumerate(state.terrain, 1)
    ]
    if own := printouts_of(game):
        rows += [(name, tape(x), tape(y)) for name, (x, y) in own.tokens(state)]
    header = ("", f"From the west edge ({game.unit})", f"From the south edge ({game.unit})")
    table = grid(header, rows, (width - 2 * _COLUMN, _COLUMN, _COLUMN), pad=_PAD)
    return [CondPageBreak(75), heading("On the table", 16, lead=False), table] if rows else []


def _fleet(index: int, name: str, width: float) -> Flowable:
    def paint(pen: Pen) -> None:
        pen.paint([marks.pennant(index, (0, 8), 15)], 1, 0.7)
        pen.write(20, 4, shortened(name, 60), 13, "bold", room=width - 20)

    return Drawn(width, 25, paint)


def _ship(ship: Ship, report: Plain, keys: Sequence[str]) -> Flowable:
    told = {key: value for key, value in report.items() if value and key in keys}
    facts = [key if value is True else f"{key} {value}" for key, value in told.items()]
    return words((ship.id, "bold"), " " + ", ".join([ship.type, *facts]), size=9)


def _boxes(count: int) -> Flowable:
    """Numbered downward, so that the first box not ticked is what the ship has left."""
    rows = ceil(count / _BOXES_IN_A_ROW)

    def paint(pen: Pen) -> None:
        for i in range(count):
            x, y = i % _BOXES_IN_A_ROW * _BOX, (rows - 1 - i // _BOXES_IN_A_ROW) * _BOX
            pen.box(x, y, _BOX, _BOX)
            pen.write(x + _BOX / 2, y + 3.2, str(count - i), 6, align="center", colour=GREY)

    return Drawn(_BOX * _BOXES_IN_A_ROW, _BOX * rows, paint)


def _ends(game: AnyGame, state: State, ship: Ship) -> tuple[str, str]:
    if ship.pose is None:
        return "Deployed by its player", ""
    along = [ship.pose.local(point)[1] for point in game.hull(state, ship.id).points]
    bow, stern = (
        _measured(ship.pose.point(0, end), ship.pose.at, state.table, game.unit)
        for end in (max(along), min(along))
    )
    return bow, stern


def _measured(point: Point, ship: Point, table: Table, unit: str) -> str:
    """From the two edges nearest to the ship, so that its bow and stern share them."""
    across = (point[0], "west") if ship[0] <= table.width / 2 else (table.width - point[0], "east")
    along = (point[1], "south") if ship[1] <= table.height / 2 else (table.height - point[1], "north")
    return ", ".join(f"{edge} {_on_a_tape(distance, unit)}" for distance, edge in (across, along))


def _on_a_tape(length: float, unit: str) -> str:
    """To a millimetre, or to an eighth of an inch."""
    if unit != "in":
        return number(length, 1)
    eighths = round(length * 8)
    whole, part = divmod(Fraction(abs(eighths), 8), 1)
    return "-" * (eighths < 0) + (" ".join(str(n) for n in (whole, part) if n) or "0")
