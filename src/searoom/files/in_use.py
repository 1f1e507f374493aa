"""The editions that the reader plays by: at most one for each game."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from searoom.core.reader import LANGUAGE_SETTING, current_reader, reader_cache, reading_as
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps

Editions = Mapping[str, Scenario]
"""By their game's key."""

_PUBLISHED = "SEAROOM_EDITIONS"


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


def publish(editions: Iterable[Scenario]) -> None:
    """Makes these the editions of readers who have chosen none, here and in the kernels that we start."""
    os.environ[_PUBLISHED] = json.dumps([dumps(edition) for edition in editions])


def kernel_environment() -> dict[str, str]:
    """What gives another Python the reader's language as its default, and the published editions."""
    return {LANGUAGE_SETTING: current_reader().language, _PUBLISHED: os.environ.get(_PUBLISHED, "[]")}


def published() -> Editions:
    return _read(os.environ.get(_PUBLISHED, "[]"))


@reader_cache(1, language_only=True)
def _read(texts: str) -> Editions:
    return {edition.game.key: edition for edition in map(loads, json.loads(texts))}
