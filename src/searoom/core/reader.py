"""Whom we are writing for. One process may serve several readers at once, each in a context of their own."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

ENGLISH = "en"
LANGUAGE_SETTING = "SEAROOM_LANG"
"""The environment variable that gives the default reader's language. The system's locale never does."""

_MOST_READERS = 16

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Reader:
    language: str = ENGLISH
    units: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The unit to show, by a game's own unit. One that is left out is shown as it is."""
    editions: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The editions in use, by their game's key. Their type is of a higher layer: ask `edition_for`."""


_current: ContextVar[Reader | None] = ContextVar("reader", default=None)


def current_reader() -> Reader:
    # A notebook may set the variable after we are imported.
    return _current.get() or _default(os.environ.get(LANGUAGE_SETTING, ""))


@cache
def _default(setting: str) -> Reader:
    return Reader(setting.strip().lower() or ENGLISH)


@contextmanager
def reading_as(reader: Reader) -> Iterator[None]:
    token = _current.set(reader)
    try:
        yield
    finally:
        _current.reset(token)


def reader_cache(
    maxsize: int | None = None, *, language_only: bool = False
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for whatever may hold words or lengths: each reader has `maxsize` results of their own.

    With `language_only`, readers of one language share them, and they are made with no units or editions.
    """

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(_MOST_READERS)
        def cache_of(reader: Reader) -> Callable[P, T]:
            return cast(Callable[P, T], lru_cache(maxsize)(reading_as(reader)(function)))

        @wraps(function)
        def cached(*args: P.args, **keywords: P.kwargs) -> T:
            reader = current_reader()
            return cache_of(Reader(reader.language) if language_only else reader)(*args, **keywords)

        return cached

    return decorate
