"""A lesson's texts as they are shown: with the rules' own numbers in their blanks."""

import re

from searoom.core.game import AnyGame, State
from searoom.core.language import number, tr
from searoom.files.lesson_terms import lesson_terms


def worded(text: str, game: AnyGame, state: State, *, shipped: bool) -> str:
    """Ours are templates, to be translated. In anyone else's, braces round an unknown name are left alone."""
    blanks = lesson_terms(game.key).blanks(state) if "{" in text else {}
    if shipped:
        return tr(text, **blanks)

    def filled(blank: re.Match[str]) -> str:
        value = blanks.get(blank[1], blank[0])
        return number(value) if isinstance(value, float) else str(value)

    return re.sub(r"\{(\w+)\}", filled, text)
