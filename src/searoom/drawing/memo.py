"""During a drag the same table is drawn again and again. Comparing it is far cheaper than hashing it."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from searoom.core.reader import current_reader

P = ParamSpec("P")
T = TypeVar("T")


def cache_last(draw: Callable[P, T]) -> Callable[P, T]:
    """Gives its last result again while the arguments and the reader are the same."""
    last: tuple[object, T] | None = None

    @wraps(draw)
    def kept(*args: P.args, **keys: P.kwargs) -> T:
        nonlocal last
        asked, found = (args, keys, current_reader()), last
        if found is None or found[0] != asked:
            last = found = asked, draw(*args, **keys)
        return found[1]

    return kept
