"""The editions that the reader plays by: at most one for each game."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from searoom.core.reader import current_reader, reading_as
from searoom.files.scenario import Scenario

Editions = Mapping[str, Scenario]
"""By their game's key."""


def editions_in_use() -> Editions:
    return current_reader().editions


def edition_for(game_key: str) -> Scenario | None:
    """None is the book's own."""
    return editions_in_use().get(game_key)


@contextmanager
def following(editions: Editions) -> Iterator[None]:
    """Also shows each game's lengths in its edition's units."""
    units = {e.game.unit: e.edition.units for e in editions.values() if e.edition and e.edition.units}
    with reading_as(replace(current_reader(), units=units, editions=editions)):
        yield
