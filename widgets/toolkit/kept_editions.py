"""The editions that a browser keeps, each under `edition/ID`. Anything at all may be stored there."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b

from searoom.book.overlay import overlay
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import games
from searoom.files.edition_drafts import Draft, blank, entered, fields_of
from searoom.files.house_rules import setting_value
from searoom.files.limits import fitted
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.widgets.toolkit.browser_link import Browser

KEPT = "edition/"
DAMAGED = (Refusal, ValueError, TypeError, KeyError, AttributeError, RecursionError)

_FORMAT = 1


@dataclass(frozen=True)
class Kept:
    """`agreed` is the organiser's own checklist of readings, and is no part of the file."""

    id: str
    draft: Draft
    agreed: frozenset[str] = frozenset()

    @property
    def edition(self) -> Scenario:
        return self.draft.edition


def kept_in(browser: Browser, game: str) -> dict[str, Kept]:
    """By id, in the order of their names."""
    found = (read_kept(key, text) for key, text in sorted(browser.holding(KEPT).items()))
    ours = (kept for kept in found if kept and kept.edition.game.key == game)
    return {kept.id: kept for kept in sorted(ours, key=lambda kept: kept.edition.name.casefold())}


@lru_cache(maxsize=32)
def read_kept(key: str, text: str) -> Kept | None:
    with suppress(*DAMAGED):
        stored = json.loads(text)
        edition = loads(str(stored["text"]))
        if stored["format"] == _FORMAT and edition.edition:
            fields = fields_of(edition)
            waiting = {
                name: str(typed) for name, typed in stored.get("waiting", {}).items() if name in fields
            }
            agreed = frozenset(map(str, stored.get("agreed", ())))
            return Kept(key.removeprefix(KEPT), Draft(edition, waiting), agreed)
    return None


def kept_text(kept: Kept, replacing: str | None = None) -> str:
    return json.dumps(
        {
            "format": _FORMAT,
            "text": fitted(dumps(kept.edition)),
            "waiting": dict(kept.draft.waiting),
            "agreed": sorted(kept.agreed),
            "after": _digest(replacing or ""),
        }
    )


def follows(text: str, earlier: str) -> bool:
    """Whether whoever stored `text` had seen `earlier`."""
    with suppress(*DAMAGED):
        return bool(json.loads(text)["after"] == _digest(earlier))
    return False


def in_use_text(id: str | None, edition: Scenario | None) -> str:
    """What the panels and the book's text follow. With no id and no edition, that is the book's own."""
    text, marks = (dumps(edition), overlay(edition)) if edition else ("", None)
    return json.dumps({"format": _FORMAT, "id": id, "text": text, "overlay": marks})


def from_house_rules(game: str, text: str) -> Kept | None:
    """With every sound value of a known setting. One that contradicts another waits in the form."""
    if game not in games():
        return None
    edition, texts = blank(game, tr("My house rules")), {}
    with suppress(*DAMAGED):
        rules = json.loads(text)["rules"]
        for setting in edition.game.settings:
            with suppress(ValueError, KeyError):
                texts[setting.key] = str(setting_value(setting, str(rules[setting.key]))).removesuffix(".0")
    if not texts:
        return None
    return Kept(_digest(game + text), entered(Draft(edition), texts))


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()
