"""The marks in a book's Markdown by which an edition changes it: numbers, lengths and switched sentences.

The text as written is the book's own edition. scripts/edition.js applies any other.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

# JupyterLab drops a bare `hidden`, and would show both wordings.
SWITCH = re.compile(r'<span data-when="(\w+)=(\w+)"( hidden="hidden")?>(.*?)</span>', re.DOTALL)
_NUMBER = re.compile(r'<data value="(\w+)"(?: data-unit="(\w+)")?>([^<]*)</data>')
_FIGURE = re.compile(r"\d+(?:[.,]\d+)?")


class Mark(NamedTuple):
    """A number as the book writes it. Only a length has a `unit`."""

    key: str
    unit: str
    written: str

    @property
    def value(self) -> float | None:
        """None if it is spelt out."""
        figure = _FIGURE.search(self.written)
        return float(figure[0].replace(",", ".")) if figure else None


def marks(text: str) -> Iterator[Mark]:
    return map(Mark._make, _NUMBER.findall(text))


def as_written(text: str) -> str:
    """With only the book's own wording of each switch."""
    return SWITCH.sub(lambda switch: "" if switch[3] else switch[4], text)


def spelt(value: str | float | bool) -> str:
    """A rule's value as `data-when` has it."""
    return str(value).lower() if isinstance(value, str | bool) else f"{value:g}"
