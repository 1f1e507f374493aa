"""Places on the table, as a player finds them with a tape in the reader's units."""

from fractions import Fraction

from searoom.core.geometry import Point
from searoom.core.language import number, tr
from searoom.core.measures import shown, shown_unit
from searoom.core.table import Table


def taped(length: float, unit: str) -> str:
    """The bare figure: to a millimetre, or to an eighth of an inch."""
    if shown_unit(unit) != "in":
        return number(shown(length, unit), 1)
    eighths = round(shown(length, unit) * 8)
    whole, part = divmod(Fraction(abs(eighths), 8), 1)
    return "-" * (eighths < 0) + ("\u00a0".join(str(n) for n in (whole, part) if n) or "0")


def from_edges(point: Point, near: Point, table: Table, unit: str) -> str:
    """From the two edges closest to `near`, so that a ship's bow and stern share them."""
    x, y = point
    across = (
        tr("west {length}", length=taped(x, unit))
        if near[0] <= table.width / 2
        else tr("east {length}", length=taped(table.width - x, unit))
    )
    along = (
        tr("south {length}", length=taped(y, unit))
        if near[1] <= table.height / 2
        else tr("north {length}", length=taped(table.height - y, unit))
    )
    return f"{across}, {along}"
