"""House rules: the controls that change them, and how they follow the reader in browser storage."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from searoom.core.events import counted, number
from searoom.core.game import Game, O, S, Setting, SettingValue, changed
from searoom.core.refusal import Refusal
from searoom.files.codec import codec_for
from searoom.files.house_rules import setting_value
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.actions import within
from searoom.widgets.browser_link import Visit
from searoom.widgets.controls import button, menu, number_field, row
from searoom.widgets.panel import Panel

Rulings = Mapping[str, SettingValue]


def storage_key(game: Game[S, O]) -> str:
    return f"house/{game.key}"


def read_rulings(game: Game[S, O], stored: str | None) -> Rulings:
    """The reader's own house rules. Whatever is not a sound value of a known setting is passed over."""
    rulings = {}
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        kept = json.loads(stored or "")["rules"]
        for setting in game.settings:
            with suppress(ValueError, KeyError):
                rulings[setting.key] = setting_value(setting, str(kept[setting.key]))
    return rulings


def under(state: S, rulings: Rulings) -> S:
    return changed(state, rules=changed(state.rules, **rulings)) if rulings else state


def rulings_of(game: Game[S, O], state: S) -> Rulings:
    """A state's house rules, where they differ from the book."""
    return {s.key: value for s in game.settings if (value := getattr(state.rules, s.key)) != s.default}


def setting_fields(settings: Iterable[Setting], rulings: Rulings) -> Markup:
    """Their actions are on rulings: draw them `within` a method that has some."""
    return tag("div", *(_field(s, rulings.get(s.key, s.default)) for s in settings), class_="settings")


def set_ruling(rulings: Rulings, sent: SettingValue, which: Setting) -> Rulings:
    """With one ruling changed, or left out if it is the book's."""
    try:
        value = setting_value(which, str(sent))
    except ValueError as error:
        raise Refusal(f"{which.label}: {error}") from None
    others = {key: kept for key, kept in rulings.items() if key != which.key}
    return others if value == which.default else {**others, which.key: value}


class HouseRules(Panel[Rulings]):
    """Change a ruling or a distance of one game, and every figure and clause on the page follows."""

    def __init__(self, game: str) -> None:
        super().__init__({})
        self.game = codec_for(game).game
        self.remembers = (storage_key(self.game),)

    def html(self, model: Rulings) -> Markup:
        with within(self.keep):
            return self._form(model)

    def _form(self, model: Rulings) -> Markup:
        settings = self.game.settings
        summary = (
            f"{counted(len(model), 'house rule')} in force." if model else "You are playing by the book."
        )
        return tag(
            "div",
            row(tag("p", summary, role="status"), button("Back to the book", self.reset, disabled=not model)),
            tag("p", "Rulings", class_="kicker"),
            setting_fields((s for s in settings if s.choices), model),
            tag("p", "Numbers", class_="kicker"),
            setting_fields((s for s in settings if not s.choices), model),
            class_="card house-rules",
        )

    def opened(self, model: Rulings, visit: Visit) -> Rulings:
        return self.stored(model, "", visit.stored.get(storage_key(self.game)))

    def stored(self, model: Rulings, key: str, text: str | None) -> Rulings:
        return read_rulings(self.game, text)

    def changed(self, old: Rulings, new: Rulings) -> None:
        notes: dict[str, str] = {}
        for setting in self.game.settings:
            if setting.key in new:
                now, book = _worded(setting, new[setting.key]), _worded(setting, setting.default)
                for clause in setting.clauses:
                    notes[clause] = (
                        f"{notes.get(clause, 'House rule.')} {setting.label}: {now} (the book: {book})."
                    )
        numbers = {key: number(value) for key, value in new.items() if not isinstance(value, str | bool)}
        self.browser.amend_text(numbers, notes)

    def reset(self, model: Rulings) -> Rulings:
        return {}

    def keep(self, model: Rulings, change: Callable[[Rulings], Rulings]) -> Rulings:
        rulings = change(model)
        self.browser.store(storage_key(self.game), json.dumps({"format": 1, "rules": rulings}))
        return rulings


def _worded(setting: Setting, value: SettingValue) -> str:
    return (
        dict(setting.choices).get(value)
        or f"{number(float(value))} {setting.unit}".replace(" °", "°").strip()
    )


def _field(setting: Setting, value: SettingValue) -> Markup:
    action = partial(set_ruling, which=setting)
    if setting.choices:
        field = menu(setting.label, action, dict(setting.choices), value)
    else:
        label = f"{setting.label} ({setting.unit})" if setting.unit else setting.label
        field = number_field(label, action, float(value))
    book = value != setting.default and f"The book: {_worded(setting, setting.default)} "
    notes = tag("small", book, join(*(join(cite(clause), " ") for clause in setting.clauses)))
    return tag(
        "div", field, notes, class_=["setting", bool(book) and "amended", bool(setting.choices) and "ruling"]
    )
