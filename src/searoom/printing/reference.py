"""A game's rules on one page: topics set in three columns, as large as fits."""

from collections.abc import Collection, Sequence
from itertools import combinations, pairwise, starmap
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable

from searoom.core.language import tr
from searoom.files.scenario import Scenario
from searoom.printing.pen import BLACK, Pen
from searoom.printing.rulings import Rulings
from searoom.printing.typeset import Run, grid, height_of, set_in, words

_GUTTER = 7 * mm
_SIZES = (10.5, 10, 9.5, 9, 8.25, 7.5)
_WHOLE_FROM = 10
"""In smaller type, a topic may run on into the next column."""


class Brief(NamedTuple):
    """A bold lead and its sentences, each after the clauses whose rulings would replace it."""

    lead: str
    sentences: tuple[tuple[str, str], ...]

    def set(self, rulings: Rulings, size: float) -> Flowable:
        runs: list[Run] = [run for sentence in self.sentences for run in rulings.instead(*sentence)]
        return words((f"{self.lead} " if runs else "", "bold"), *runs, size=size, after=size / 4)


class FactTable(NamedTuple):
    """A table, with each column's share of the width."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    shares: Sequence[float]


class Topic(NamedTuple):
    title: str
    chapter: str
    parts: Sequence[Brief | FactTable]


def brief(lead: str, *sentences: tuple[str, str]) -> Brief:
    return Brief(lead, sentences)


def ours(text: object) -> str:
    """With the sign that the game's authors do not give it."""
    return f"{text}†"


def marked_as_ours(topics: list[Topic], supplied: Collection[str]) -> list[Topic]:
    """Marks each sentence that sums up only supplied clauses."""

    def sentence(clauses: str, text: str) -> tuple[str, str]:
        return clauses, ours(text) if clauses and all(c in supplied for c in clauses.split()) else text

    def part(each: Brief | FactTable) -> Brief | FactTable:
        return brief(each.lead, *starmap(sentence, each.sentences)) if isinstance(each, Brief) else each

    return [topic._replace(parts=list(map(part, topic.parts))) for topic in topics]


def set_reference(
    pen: Pen, topics: list[Topic], edition: Scenario | None, width: float, height: float
) -> None:
    """From the pen's origin. Rulings on clauses that no sentence sums up come last."""
    column = (width - 2 * _GUTTER) / 3
    for size in _SIZES:
        rulings = Rulings(edition)
        blocks = [_set(topic, rulings, column, size) for topic in topics]
        if others := [clause for clause in rulings.texts if clause not in rulings.given]:
            more = [brief("", (clause, "")) for clause in others if clause not in rulings.too_long]
            more += [brief("", ("", tr("See the page of rulings.")))] * (len(more) < len(others))
            blocks.append(_set(Topic(tr("More rulings"), "", more), rulings, column, size))
        if size < _WHOLE_FROM:
            blocks = [piece for block in blocks for piece in (block[:4], *([part] for part in block[4:]))]
        heights = [height_of(block, column) for block in blocks]
        tallest, cuts = min(
            (max(sum(heights[a:b]) for a, b in pairwise((0, *cuts, len(blocks)))), cuts)
            for cuts in combinations(range(len(blocks) + 2), 2)
        )
        if tallest <= height:
            break
    for i, (a, b) in enumerate(pairwise((0, *cuts, len(blocks)))):
        parts = [part for block in blocks[a:b] for part in block]
        set_in(pen, parts, i * (column + _GUTTER), 0, column, height)


def _set(topic: Topic, rulings: Rulings, width: float, size: float) -> list[Flowable]:
    parts: list[Flowable] = [
        words((topic.title, "bold"), (f" {topic.chapter}", "italic"), size=size * 1.24, before=size * 0.6),
        HRFlowable(width="100%", thickness=0.8, color=HexColor(BLACK), spaceBefore=0, spaceAfter=3),
    ]
    for part in topic.parts:
        if isinstance(part, FactTable):
            widths = [width * share for share in part.shares]
            parts.append(grid(part.header, part.rows, widths, size * 0.86, pad=1.2))
        else:
            parts.append(part.set(rulings, size))
    return parts
