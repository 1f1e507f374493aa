"""The reader's own editions, and which edition of each game their browser has chosen."""

from contextlib import suppress
from dataclasses import dataclass

from searoom.book.overlay import overlay
from searoom.core.language import tr
from searoom.core.registry import games
from searoom.editions.form import EditionForm, blank, entered, fields_of
from searoom.files.house_rules import setting_value
from searoom.files.in_use import Editions
from searoom.files.limits import within_limit
from searoom.files.scenario import Scenario
from searoom.files.spelling import fold
from searoom.files.writing import dumps
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.kinds import (
    EDITION_CHOICES,
    EDITIONS,
    HOUSE_RULES,
    EditionChoice,
    StoredEdition,
)
from searoom.widgets.toolkit.storage.store import digest

STORES = (EDITION_CHOICES, HOUSE_RULES)
"""Every panel follows these."""


@dataclass(frozen=True)
class OwnEdition:
    """`agreed` is the organiser's own checklist of readings, and is no part of the file."""

    id: str
    draft: EditionForm
    agreed: frozenset[str] = frozenset()

    @property
    def edition(self) -> Scenario:
        return self.draft.edition

    def stored(self) -> StoredEdition:
        text = within_limit(dumps(self.edition))
        return StoredEdition(text=text, waiting=dict(self.draft.waiting), agreed=tuple(sorted(self.agreed)))


def own_edition(browser: Browser, id: str) -> OwnEdition | None:
    if (stored := EDITIONS.get(browser, id)) is None:
        return None
    fields = fields_of(stored.edition)
    waiting = {name: typed for name, typed in stored.waiting.items() if name in fields}
    return OwnEdition(id, EditionForm(stored.edition, waiting), frozenset(stored.agreed))


def own_editions(browser: Browser, game: str) -> dict[str, OwnEdition]:
    """By id, in the order of their names."""
    found = (own_edition(browser, id) for id in EDITIONS.ids(browser))
    ours = (own for own in found if own and own.edition.game.key == game)
    return {own.id: own for own in sorted(ours, key=lambda own: fold(own.edition.name))}


def added(browser: Browser, edition: Scenario) -> OwnEdition:
    """Among the reader's own, where it may be already."""
    for own in own_editions(browser, edition.game.key).values():
        if dumps(own.edition) == dumps(edition):
            return own
    own = OwnEdition(EDITIONS.new_id(), EditionForm(edition))
    EDITIONS.put(browser, own.id, own.stored())
    return own


def chosen(browser: Browser, game: str) -> EditionChoice | None:
    choice = EDITION_CHOICES.get(browser, game)
    return choice if choice and (choice.id is None or choice.edition.game.key == game) else None


def choose(browser: Browser, id: str, edition: Scenario) -> None:
    choice = EditionChoice(id=id, text=dumps(edition), overlay=overlay(edition))
    EDITION_CHOICES.put(browser, edition.game.key, choice)


def among(browser: Browser, published: Editions) -> Editions:
    """The published ones serve where nothing is chosen."""
    editions: dict[str, Scenario | None] = dict(published)
    editions |= {game: made.edition for game, made in _from_house_rules(browser).items()}
    for game in games():
        if choice := chosen(browser, game):
            editions[game] = None if choice.id is None else choice.edition
    return {game: edition for game, edition in editions.items() if edition}


def bring_up_to_date(browser: Browser) -> None:
    """Makes editions of bare house rules, and remakes an overlay that this version would make otherwise."""
    for game, made in _from_house_rules(browser).items():
        if not EDITIONS.get(browser, made.id):
            EDITIONS.put(browser, made.id, made.stored())
        if not chosen(browser, game):
            choose(browser, made.id, made.edition)
        HOUSE_RULES.put(browser, game, None)
    for game in games():
        if (choice := chosen(browser, game)) and choice.id is not None:
            choose(browser, choice.id, choice.edition)


def _from_house_rules(browser: Browser) -> dict[str, OwnEdition]:
    """With every sound value of a known setting. One that contradicts another waits in the form."""
    made = {}
    for game in games():
        if bare := HOUSE_RULES.get(browser, game):
            edition, texts = blank(game, tr("My house rules")), {}
            for setting in edition.game.settings:
                with suppress(ValueError, KeyError):
                    value = setting_value(setting, str(bare.rules[setting.key]))
                    texts[setting.key] = str(value).removesuffix(".0")
            if texts:
                made[game] = OwnEdition(digest(game + bare.dumps()), entered(EditionForm(edition), texts))
    return made
