"""A chapter laid out for a first reading: its rule in a sentence and a figure, with the rest folded."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from searoom.book.contents import Chapter, Clause, Spread
from searoom.book.prose import plain

_SUBHEADING = re.compile(r"<h3>(.*?)</h3>\s*", re.DOTALL)


class Part(NamedTuple):
    """A spread that folds away whole if it has a `title`, and only its text if `folds_text`."""

    spread: Spread
    title: str = ""
    folds_text: bool = False

    @property
    def clauses(self) -> list[Clause]:
        return [item for item in self.spread.text if isinstance(item, Clause)]


def first_reading(chapter: Chapter) -> Iterator[Part]:
    spreads = chapter.spreads
    if chapter.number and len(spreads) > 1 and spreads[1].figures and not spreads[0].figures:
        opening, first = spreads[:2]
        rule = [item for item in opening.text if isinstance(item, str)]
        if rule == opening.text:
            yield Part(Spread(rule, first.figures, [*first.lead, *first.text]), folds_text=bool(first.text))
            spreads = spreads[2:]
    yield from map(_part, spreads)


def _part(spread: Spread) -> Part:
    top = next(iter(spread.lead or spread.text), None)
    heading = _SUBHEADING.fullmatch(top) if isinstance(top, str) else None
    if not heading:
        return Part(spread)
    if spread.lead:
        return Part(Spread(spread.lead[1:], spread.figures, spread.text), plain(heading[1]))
    return Part(Spread([], spread.figures, spread.text[1:]), plain(heading[1]))
