"""Names as people type them: in any case, with or without accents, with stray spaces, or nearly right."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from searoom.core.language import listed, tr

_NOT_A_LETTER = re.compile(r"[\W_]+")
_MOST_LISTED = 16

FRENCH = {
    "caravelle": "caravel",
    "galion": "galleon",
    "fregate": "frigate",
    "avant": "before",
    "apres": "after",
}
"""Folded French words that may stand in a house rule."""


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The letters and digits alone, so that `House Rules` is `house_rules` and `Frégate` is `fregate`."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe")))


def quoted(value: object) -> str:
    """What someone typed, short enough for a message."""
    if isinstance(value, dict):
        return tr("a group of keys")
    if isinstance(value, list | tuple):
        return tr("a list of {count}", count=len(value))
    if value is None:
        return tr("nothing")
    text = " ".join(str(value)[:200].split())
    return f"'{text}'" if len(text) <= 40 else f"'{text[:39]}…'"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The nearest known name as a question, or else what there is to choose from."""
    from difflib import get_close_matches  # Only a faulty file pays for this import.

    names = list(known)
    folded = {fold(name): name for name in names}
    if close := get_close_matches(fold(typed[:60]), folded, 1, 0.65):
        return tr("Did you mean '{name}'?", name=folded[close[0]])
    if not names:
        return tr("There are none.")
    if len(names) > _MOST_LISTED:
        return tr("Use {names} or another.", names=", ".join(names[:_MOST_LISTED]))
    return tr("Use {names}.", names=listed(names, either=True))
