"""During a drag the same table is drawn again and again. Comparing it is far cheaper than hashing it."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from searoom.core.language import language
from searoom.core.measures import shown_unit

P = ParamSpec("P")
T = TypeVar("T")


def keeping_last(draw: Callable[P, T]) -> Callable[P, T]:
    """Gives its last result again while the arguments, the language and the units are the same."""
    last: tuple[object, T] | None = None

    @wraps(draw)
    def kept(*args: P.args, **keys: P.kwargs) -> T:
        nonlocal last
        asked, found = (args, keys, language(), shown_unit("in"), shown_unit("cm")), last
        if found is None or found[0] != asked:
            last = found = asked, draw(*args, **keys)
        return found[1]

    return kept
