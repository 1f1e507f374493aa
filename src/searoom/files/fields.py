"""Field types that read what people type. Every scalar of a file arrives as text, and becomes a value here.

Narrow a number as usual: `Annotated[Whole, Field(ge=0, le=4)]`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    GetPydanticSchema,
    ValidationInfo,
)
from pydantic_core import CoreSchema

from searoom.core.geometry import compass
from searoom.core.language import tr
from searoom.files.spelling import fold, quoted, suggestion

LARGEST = 1_000_000

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)
_FRACTION = re.compile(r"([+-]?)(?:(\d{1,7})[\s-]+)?(\d{1,2})/([1-9]\d?)", re.ASCII)
_GLYPHS = str.maketrans(
    {"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅝": " 5/8", "⅞": " 7/8"}
)
_THOUSANDS = re.compile(r"\s*[1-9]\d{0,2},000\s*")
_DEGREES = re.compile(r"(°|º|˚|deg|degrees|degrés)$")
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", ",": ".", "\u2044": "/", "\u00a0": " ", "\u202f": " ", "\u2009": " "}
)
_QUOTES = "“”‘’«» \t\n\u00a0\u202f"
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1", "oui", "vrai"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "off", "0", "non", "faux"), False)


class Bracketed(list[object]):
    """A list in brackets. `regrouped` is the same list if its unspaced commas are decimal: [22,5, 24]."""

    regrouped: list[object]
    lines: list[int]


def to_number(value: object) -> float:
    text = _DEGREES.sub("", str(value).strip(_QUOTES).lower()).rstrip().translate(_SIGNS)
    if parts := _FRACTION.fullmatch(text.translate(_GLYPHS).strip()):  # As a tape is read: 12 1/2.
        text = f"{parts[1]}{int(parts[2] or 0) + int(parts[3]) / int(parts[4])}"
    if not text:
        raise ValueError(tr("Expected a number, such as 8 or 22.5, but found nothing."))
    if isinstance(value, str | int | float) and _NUMBER.fullmatch(text):
        number = float(text)
        if abs(number) <= LARGEST:
            return number + 0.0
        if isfinite(number):
            raise ValueError(
                tr(
                    "{value} is too large: no number here exceeds {most:,}.",
                    value=quoted(value),
                    most=LARGEST,
                )
            )
    elif text.lstrip("+-.") not in ("inf", "infinity", "nan", "∞"):
        raise ValueError(tr("Expected a number, such as 8 or 22.5, but found {value}.", value=quoted(value)))
    raise ValueError(tr("{value} is not a finite number.", value=quoted(value)))


def to_whole(value: object) -> int:
    number = to_number(value)
    if not number.is_integer() or _THOUSANDS.fullmatch(str(value)):
        raise ValueError(
            tr("Expected a whole number, in digits alone, but found {value}.", value=quoted(value))
        )
    return int(number)


def to_flag(value: object) -> bool:
    truth = _TRUTHS.get(str(value).strip(_QUOTES).lower())
    if truth is None:
        raise ValueError(tr("Expected true or false, but found {value}.", value=quoted(value)))
    return truth


def to_text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(tr("Expected text, but found {value}. Put the text in quotes.", value=quoted(value)))
    return str(value)


def to_pair(value: object) -> tuple[float, float]:
    first, second = two_of(value)
    return to_number(first), to_number(second)


def two_of(value: object) -> tuple[object, object]:
    if isinstance(value, Bracketed) and len(value) > 2 and len(value.regrouped) == 2:
        value = value.regrouped
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(
            tr(
                "Expected two numbers in brackets, such as [24, 10.5], but found {value}.",
                value=quoted(value),
            )
        )
    return value[0], value[1]


def find_ship(typed: str, ships: Iterable[str]) -> str:
    """The id that was meant, whatever its letter case. Raises ValueError with a cause if there is none."""
    if typed in ships:
        return typed
    alike = [ship for ship in ships if ship.casefold() == typed.casefold()]
    if len(alike) != 1:
        raise ValueError(
            tr("No ship has the id {id}. {advice}", id=quoted(typed), advice=suggestion(typed, ships))
        )
    return alike[0]


def _to_name(value: object) -> str:
    return to_text(value).strip()


def _to_id(value: object) -> str:
    name = _to_name(value)
    if not 1 <= len(name) <= 60:
        raise ValueError(tr("A ship's id has 1 to 60 characters, not {count}.", count=len(name)))
    return name


def _to_ship(value: object, info: ValidationInfo) -> str:
    return find_ship(_to_id(value), info.context) if info.context is not None else _to_id(value)


def _to_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _item_or_list(schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, object]:
    many = handler(schema)
    return {"anyOf": [many, many["items"]]}


def one_of(
    what: str,
    names: Iterable[str],
    synonyms: Mapping[str, str] | None = None,
    added: Callable[[], Iterable[str]] | None = None,
) -> GetPydanticSchema:
    """Marks a name from a set: `Annotated[str, one_of("ship type", TYPES, {"galion": "galleon"})]`.

    `added` gives any that the file adds to it.
    """
    proper = list(names)
    meanings = {fold(typed): name for typed, name in (synonyms or {}).items()}
    meanings |= {fold(name): name for name in proper}

    def choose(value: object) -> str:
        own = {fold(name): name.strip() for name in added()} if added else {}
        if isinstance(value, str) and (name := own.get(fold(value)) or meanings.get(fold(value))):
            return name
        advice = suggestion(str(value), [*proper, *own.values()])
        raise ValueError(
            tr("{value} is not a known {kind}. {advice}", value=quoted(value), kind=tr(what), advice=advice)
        )

    return GetPydanticSchema(
        lambda source, handler: BeforeValidator(choose).__get_pydantic_core_schema__(source, handler),
        lambda schema, handler: (
            {"anyOf": [{"enum": proper}, {"type": "string"}]} if added else {"type": "string", "enum": proper}
        ),
    )


Number = Annotated[float, BeforeValidator(to_number)]
Whole = Annotated[int, BeforeValidator(to_whole)]
Count = Annotated[int, Field(ge=0), BeforeValidator(to_whole)]
Flag = Annotated[bool, BeforeValidator(to_flag)]
Heading = Annotated[Number, AfterValidator(compass)]
"""From 0 up to 360. A turn or a wheel keeps its sign, so it is a Number."""
Point = Annotated[tuple[float, float], BeforeValidator(to_pair)]
Text = Annotated[str, BeforeValidator(to_text)]
Name = Annotated[str, BeforeValidator(_to_name)]
"""Text without the stray spaces round it."""
ShipId = Annotated[str, BeforeValidator(_to_id)]
"""An id where a ship is given it."""
ShipRef = Annotated[str, BeforeValidator(_to_ship)]
"""An id that names a ship. In a step it is checked and put in the ship's own spelling."""
OneOrMore = GetPydanticSchema(BeforeValidator(_to_list).__get_pydantic_core_schema__, _item_or_list)
"""Marks a list whose single item may be written without brackets: `Annotated[list[X], OneOrMore]`."""
ShipRefs = Annotated[list[ShipRef], OneOrMore]
