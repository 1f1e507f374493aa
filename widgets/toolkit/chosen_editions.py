"""Which edition of each game the reader's browser has chosen. Anything at all may be stored there."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from searoom.files.in_use import Editions
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.kept_editions import DAMAGED, KEPT, from_house_rules, in_use_text, kept_text

IN_USE = "edition-in-use/"
"""With a game's key: the edition's `id`, its file's `text` and its `overlay`. A null id is the book's own."""
HOUSE_RULES = "house/"
"""With a game's key: bare house rules, which `bring_up_to_date` turns into an edition."""
KEYS = (IN_USE, HOUSE_RULES)


class Choice(NamedTuple):
    id: str | None
    edition: Scenario | None


def among(held: Callable[[str], dict[str, str]], published: Editions) -> Editions:
    """`held` gives what is stored under a prefix. The published ones serve where nothing is chosen."""
    editions: dict[str, Scenario | None] = dict(published)
    for key, text in held(HOUSE_RULES).items():
        if made := from_house_rules(key.removeprefix(HOUSE_RULES), text):
            editions[made.edition.game.key] = made.edition
    for key, text in held(IN_USE).items():
        if choice := read_choice(game := key.removeprefix(IN_USE), text):
            editions[game] = choice.edition
    return {game: edition for game, edition in editions.items() if edition}


@lru_cache(maxsize=8)
def read_choice(game: str, text: str | None) -> Choice | None:
    try:
        kept = json.loads(text or "")
        if kept["id"] is None:
            return Choice(None, None)
        edition = loads(str(kept["text"]))
    except DAMAGED:
        return None
    return Choice(str(kept["id"]), edition) if edition.edition and edition.game.key == game else None


def bring_up_to_date(browser: Browser) -> None:
    """Makes editions of bare house rules, and remakes an overlay that this version would make otherwise."""
    for key, text in browser.holding(IN_USE).items():
        choice = read_choice(key.removeprefix(IN_USE), text)
        if choice and choice.edition and (fresh := in_use_text(*choice)) != text:
            browser.store_over(key, text, fresh)
    for key, text in browser.holding(HOUSE_RULES).items():
        if made := from_house_rules(game := key.removeprefix(HOUSE_RULES), text):
            browser.store_over(KEPT + made.id, None, kept_text(made))
            if not read_choice(game, old := browser.held(IN_USE + game)):
                browser.store_over(IN_USE + game, old, in_use_text(made.id, made.edition))
            browser.store(key, None)
