"""The book's text as an edition's numbers and switches make it, for a panel or a printout to quote."""

import re
from typing import Any

from searoom.book.marks import SWITCH, marks
from searoom.book.overlay import overlay
from searoom.core.language import number
from searoom.core.measures import length, measuring_in
from searoom.files.scenario import Scenario

_NUMBER = re.compile(r"<data .*?</data>")
_NO_CHANGE: dict[str, Any] = {"switches": {}, "values": {}, "units": None}


class Wording:
    def __init__(self, edition: Scenario | None) -> None:
        """None is the book's own."""
        self._overlay: dict[str, Any] = overlay(edition) if edition else _NO_CHANGE

    def of(self, html: str) -> str:
        """With no mark left in it, so that the page's own script leaves it alone."""
        return _NUMBER.sub(self._number, SWITCH.sub(self._switch, html))

    def _switch(self, found: re.Match[str]) -> str:
        key, value, hidden, words = found.groups()
        chosen = self._overlay["switches"].get(key)
        return words if (not hidden if chosen is None else chosen == value) else ""

    def _number(self, found: re.Match[str]) -> str:
        mark, units = next(marks(found[0])), self._overlay["units"]
        if (figure := self._overlay["values"].get(mark.key)) is None:
            return mark.written
        with measuring_in(units):
            return length(float(figure), units, exact=True) if mark.unit else number(float(figure))
