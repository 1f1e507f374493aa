"""The editions that the reader plays by: at most one for each game."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from types import MappingProxyType

from searoom.core.measures import measuring_in
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps

Editions = Mapping[str, Scenario]
"""By their game's key."""

_PUBLISHED = "SEAROOM_EDITIONS"
_editions: ContextVar[Editions] = ContextVar("editions", default=MappingProxyType({}))


def editions_in_use() -> Editions:
    return _editions.get()


def edition_for(game_key: str) -> Scenario | None:
    """None is the book's own."""
    return _editions.get().get(game_key)


@contextmanager
def following(editions: Editions) -> Iterator[None]:
    """Also shows each game's lengths in its edition's units."""
    units = {e.game.unit: e.edition.units for e in editions.values() if e.edition and e.edition.units}
    token = _editions.set(editions)
    try:
        with measuring_in(units):
            yield
    finally:
        _editions.reset(token)


def publish(editions: Iterable[Scenario]) -> None:
    """Makes these the editions of readers who have chosen none, here and in the kernels that we start."""
    os.environ[_PUBLISHED] = json.dumps([dumps(edition) for edition in editions])


def published() -> Editions:
    return _read(os.environ.get(_PUBLISHED, "[]"))


@lru_cache(maxsize=1)
def _read(texts: str) -> Editions:
    return {edition.game.key: edition for edition in map(loads, json.loads(texts))}
