"""Which parts of a shipped file are words for players."""

from collections.abc import Iterator

_WORDS = {"name", "notes", "title", "say", "hint", "learned", "why"}


def texts_of(data: object, key: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        if key == "ship_types":
            yield from data
        for inner, value in data.items():
            yield from texts_of(value, inner)
    elif isinstance(data, list):
        for value in data:
            yield from texts_of(value, key)
    elif isinstance(data, str) and key in _WORDS:
        yield data
