"""Which edition of each game the reader's browser has chosen. Anything at all may be stored there."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from searoom.core.game import SettingValue, changed
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import games
from searoom.files.codec import codec_for
from searoom.files.data import from_dict
from searoom.files.edition import Edition
from searoom.files.house_rules import setting_value
from searoom.files.in_use import Editions
from searoom.files.reading import loads
from searoom.files.scenario import Scenario

IN_USE = "edition-in-use/"
"""With a game's key: the edition's `id` and its file's `text`, or an id of null for the book's own."""
HOUSE_RULES = "house/"
"""With a game's key: bare house rules. They stand for an edition until the reader chooses one."""
KEYS = (IN_USE, HOUSE_RULES)

_DAMAGED = (Refusal, ValueError, TypeError, KeyError, RecursionError)


def among(held: Callable[[str], dict[str, str]], published: Editions) -> Editions:
    """`held` gives what is stored under a prefix. The published ones serve where nothing is chosen."""
    editions: dict[str, Scenario | None] = dict(published)
    for key, text in held(HOUSE_RULES).items():
        made = from_house_rules(key.removeprefix(HOUSE_RULES), text)
        if made and not any(codec_for(made.game.key).contradictions(made.state)):
            editions[made.game.key] = made
    for key, text in held(IN_USE).items():
        editions |= _chosen(key.removeprefix(IN_USE), text)
    return {game: edition for game, edition in editions.items() if edition}


@lru_cache(maxsize=8)
def _chosen(game: str, text: str) -> dict[str, Scenario | None]:
    with suppress(*_DAMAGED):
        kept = json.loads(text)
        if kept["id"] is None:
            return {game: None}
        edition = loads(str(kept["text"]))
        if edition.kind == "edition" and edition.game.key == game:
            return {game: edition}
    return {}


@lru_cache(maxsize=8)
def from_house_rules(game: str, text: str) -> Scenario | None:
    """With every sound value of a known setting, even where two contradict each other."""
    if game not in games():
        return None
    blank = from_dict({"game": game, "kind": "edition", "name": tr("My house rules")})
    rules: dict[str, SettingValue] = {}
    with suppress(*_DAMAGED):
        kept = json.loads(text)["rules"]
        for setting in blank.game.settings:
            with suppress(ValueError, KeyError):
                rules[setting.key] = setting_value(setting, str(kept[setting.key]))
    if not rules:
        return None
    state = changed(blank.state, rules=changed(blank.state.rules, **rules))
    return replace(blank, state=state, edition=Edition(house_rules=rules), stated=frozenset(rules))
