"""The one reader of lengths, as tapes, phones and spreadsheets give them: 6’, 47 1/2, 1,20 m, 5 ft 6."""

import re

from searoom.core.language import tr
from searoom.core.measures import CENTIMETRES, length, on_tape, shown, shown_unit
from searoom.core.refusal import Refusal
from searoom.files.fields import to_number
from searoom.files.spelling import quoted

_NAMES = {
    "mm": r"mm|millim[eè]t(?:re|er)s?",
    "cm": r"cms?|centim[eè]t(?:re|er)s?",
    "m": r"m[eè]t(?:re|er)s?|m",
    "in": r"""inch(?:es)?|ins?|pouces?|po|[″"”“]|['’‘′\u00b4]{2}""",
    "ft": r"f(?:ee|oo)?t|pieds?|pi|['’‘′\u00b4]",
}
_UNIT = re.compile("(?:" + "|".join(f"(?P<_{unit}>{names})" for unit, names in _NAMES.items()) + r")\.?")
_SIZES = {**CENTIMETRES, "mm": 0.1, "m": 100, "ft": 30.48}
_SMALLER = {"ft": "in", "m": "cm"}
_QUOTED = re.compile(r"""[“‘«"'](.*)[”’»"']""")
_THOUSANDS = re.compile(r"(?<=[1-9])[ ,](?=\d{3}\b)")
_LONGEST = 60


def to_length(given: object, unit: str) -> float:
    """In `unit`, as a bare number is too. Raises ValueError with a cause."""
    figure, named = _measured(given)
    return _converted(figure, named or unit, unit)


def typed_length(
    text: str, what: str, unit: str, least: float, most: float, now: float | None = None
) -> float:
    """From a field, where a bare number is in the reader's units. All else here is in the game's `unit`.

    `now` is the field's value. The figure that stands for it means that value, and not one rounded from it.
    """
    try:
        figure, named = _measured(text)
    except ValueError:
        cause = tr(
            "{field} needs a number, such as 12 1/2, 40 mm or 6 ft, and “{text}” is not one.",
            field=what,
            text=text[:40],
        )
        raise Refusal(cause) from None
    if now is not None and named in ("", shown_unit(unit)) and figure == field_figure(now, unit):
        return now
    value = _converted(figure, named or shown_unit(unit), unit)
    if not least <= value <= most:
        low, high = (length(limit, unit, value, exact=True) for limit in (least, most))
        raise Refusal(tr("{field} must be from {least} to {most}.", field=what, least=low, most=high))
    return value


def field_figure(value: float, unit: str) -> float:
    """A length as a field shows it."""
    return round(shown(value, unit), 3 if shown_unit(unit) == unit else 2)


def is_as_printed(text: str, value: float, unit: str) -> bool:
    """Whether a length that can be read is the book's figure for a value, such as 40.6 cm for 16 in."""
    figure, named = _measured(text)
    printed = to_number(on_tape(value, unit, exact=True)), field_figure(value, unit)
    return named in ("", shown_unit(unit)) and figure in printed


def _converted(figure: float, old: str, new: str) -> float:
    return figure if old == new else round(figure * _SIZES[old] / _SIZES[new], 4)


def _measured(given: object) -> tuple[float, str]:
    """Its figure, and its unit if it names one."""
    text = " ".join(str(given).lower().split())
    text = inside[1] if (inside := _QUOTED.fullmatch(text)) else text
    units = list(_UNIT.finditer(text[:_LONGEST]))
    if not units or not isinstance(given, str):
        return to_number(given), ""
    first, unit = units[0], _unit_of(units[0])
    head, tail = text[: first.start()], text[first.end() :].lstrip(" -")
    try:
        figure = to_number(_THOUSANDS.sub("", head) if unit == "mm" else head)
        if not tail:
            return figure, unit
        # Feet and inches, or metres and centimetres. "1 m 5" could be 105 cm or 150, so it is not read.
        part, named = _measured(tail) if unit in _SMALLER and len(units) <= 2 else (-1, "")
        unsure = unit == "m" and not named and len(tail) < 2
        if min(figure, part) >= 0 and named in ("", _SMALLER[unit]) and not unsure:
            return _converted(figure, unit, _SMALLER[unit]) + part, _SMALLER[unit]
    except ValueError:
        pass
    raise ValueError(
        tr("Expected a number, such as 22.5, 40 mm or 6 ft, but found {value}.", value=quoted(given))
    )


def _unit_of(found: re.Match[str]) -> str:
    return (found.lastgroup or "").lstrip("_")
