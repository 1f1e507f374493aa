"""The marks in a book's Markdown that follow the rules in force: numbers, lengths and switched sentences.

The text as written is the book's own edition, so `rules` need name only what differs from it.
"""

import re
from collections.abc import Mapping

from searoom.core.language import number
from searoom.core.measures import length

Rules = Mapping[str, str | float | bool]

SWITCH = re.compile(r'<span data-when="(\w+)=(\w+)"( hidden)?>(.*?)</span>', re.DOTALL)
NUMBER = re.compile(r'<data value="(\w+)"(?: data-unit="(\w+)")?>([^<]*)</data>')
_FIGURE = re.compile(r"\d+(?:[.,]\d+)?")
# JupyterLab can follow a link only to a cell. Our own pages link the bare number to its clause.
_LINK_TO_A_CELL = re.compile(r"\[([A-Z][\d.]+)\]\(\w+\.ipynb#cell-id=[\w-]+\)")


def under_rules(markdown: str, rules: Rules) -> str:
    """With one wording of each switch, the rules' numbers, and lengths in the reader's units."""

    def switch(match: re.Match[str]) -> str:
        key, value, hidden, words = match.groups()
        return words if (spelt(rules[key]) == value if key in rules else not hidden) else ""

    def mark(match: re.Match[str]) -> str:
        key, unit, written = match.groups()
        if not unit and key not in rules:
            return match[0]
        figure = _FIGURE.search(written)
        usual = float(figure[0].replace(",", ".")) if figure else None
        value = float(rules.get(key, usual or 0))
        shown = length(value, unit, exact=True) if unit else number(value)
        amended = ' class="amended"' if usual is not None and value != usual else ""
        return f'<data value="{key}"{amended}>{shown}</data>'

    return NUMBER.sub(mark, SWITCH.sub(switch, _LINK_TO_A_CELL.sub(r"\1", markdown)))


def spelt(value: str | float | bool) -> str:
    """A rule's value as `data-when` has it."""
    return str(value).lower() if isinstance(value, str | bool) else f"{value:g}"
