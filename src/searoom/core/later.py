"""Words that are made when they are shown, and so in their reader's language and units."""

from collections.abc import Callable


class Later:
    """`Later(tr, template("the ram by {ship}"), ship=Later(ship_name, state, id))`. `str` makes the call.

    Rules and captains give these, as a playtest would otherwise word much that nobody reads.
    """

    __slots__ = ("_args", "_blanks", "_word")

    def __init__(self, word: Callable[..., str], /, *args: object, **blanks: object) -> None:
        self._word, self._args, self._blanks = word, args, blanks

    def __str__(self) -> str:
        return self._word(*map(_now, self._args), **{key: _now(it) for key, it in self._blanks.items()})

    def __repr__(self) -> str:
        return repr(str(self))

    def __format__(self, form: str) -> str:
        return format(str(self), form)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Later | str) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


Words = str | Later


def _now(given: object) -> object:
    return str(given) if isinstance(given, Later) else given
