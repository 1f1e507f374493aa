"""A house rule as a field with the book's value under it: for an edition, and for a board's own rules."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from markupsafe import Markup

from searoom.core.game import Game, O, S, Setting, SettingValue, changed, with_settings
from searoom.core.language import number, tr
from searoom.core.measures import on_tape, shown_unit, unit_name
from searoom.editions.changes import worded
from searoom.editions.form import LENGTHS, LONGEST_TYPED, read_value
from searoom.files.lengths import field_figure
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import menu, text_field

Rulings = Mapping[str, SettingValue]


def setting_field(
    setting: Setting,
    value: SettingValue,
    action: Callable[[M, str], M],
    waiting: str | None = None,
    problem: str = "",
) -> Markup:
    """Read what it sends with `read_value`. `waiting` is text that was not taken, because of `problem`."""
    if setting.choices:
        options = {str(option): tr(label) for option, label in setting.choices}
        field = menu(tr(setting.label), action, options, str(value))
    else:
        # A phone's pad of digits has no stroke for "12 1/2", so inches get the whole keyboard.
        inches = setting.unit in LENGTHS and shown_unit(setting.unit) == "in"
        field = text_field(
            _label(setting),
            action,
            _figure(setting, value) if waiting is None else waiting,
            class_="number",
            inputmode="text" if inches else "decimal",
            maxlength=LONGEST_TYPED,
            aria_invalid=bool(problem),
        )
    amended = value != setting.default
    book = amended and join(tr("The book: {value}", value=worded(setting, setting.default)), " ")
    notes = tag(
        "small",
        bool(problem) and tag("span", problem, class_="problem", role="alert"),
        book,
        *(join(cite(clause), " ") for clause in setting.clauses),
    )
    classes = ["setting", amended and "amended", bool(setting.choices) and "ruling"]
    return tag("div", field, notes, class_=classes, data_key=setting.key)


def setting_fields(settings: Iterable[Setting], rulings: Rulings) -> Markup:
    """Their actions are on rulings: draw them `within` a method that has some."""
    fields = (setting_field(s, rulings.get(s.key, s.default), partial(set_ruling, which=s)) for s in settings)
    return tag("div", *fields, class_="settings")


def set_ruling(rulings: Rulings, sent: str, which: Setting) -> Rulings:
    """With one ruling changed, or left out if it is the book's."""
    value = read_value(which, sent, rulings.get(which.key, which.default))
    others = {key: kept for key, kept in rulings.items() if key != which.key}
    return others if value == which.default else {**others, which.key: value}


def under(state: S, rulings: Rulings) -> S:
    return changed(state, rules=with_settings(state.rules, rulings)) if rulings else state


def rulings_of(game: Game[S, O], state: S) -> Rulings:
    """A state's house rules, where they differ from the book."""
    return {s.key: value for s in game.settings if (value := getattr(state.rules, s.key)) != s.default}


def _label(setting: Setting) -> str:
    unit = unit_name(setting.unit) if setting.unit in LENGTHS else tr(setting.unit)
    return tr("{label} ({unit})", label=tr(setting.label), unit=unit) if unit else tr(setting.label)


def _figure(setting: Setting, value: SettingValue) -> str:
    """The book's own length is given as the book's text gives it."""
    if setting.unit not in LENGTHS:
        return number(float(value), 3)
    if value == setting.default:
        return on_tape(float(value), setting.unit, exact=True)
    return number(field_figure(float(value), setting.unit), 3)
