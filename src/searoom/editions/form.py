"""What is typed into an edition's form. A value that cannot stand waits, as typed, beside a sound edition."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from searoom.core.game import Setting, SettingValue, changed, with_settings
from searoom.core.language import number, template, tr
from searoom.core.measures import measuring_in
from searoom.core.refusal import Refusal
from searoom.files.codec import codec_for
from searoom.files.data import from_dict
from searoom.files.edition import Edition
from searoom.files.fields import to_number
from searoom.files.house_rules import is_whole, setting_value
from searoom.files.lengths import is_as_printed, typed_length
from searoom.files.scenario import Scenario

TABLE_SIDES = {"width": template("Width of the table"), "height": template("Depth of the table")}
LENGTHS = ("in", "cm")
LONGEST_TYPED = 40

_SIDE_LIMITS = 6, 1000


@dataclass(frozen=True)
class EditionForm:
    """`waiting` has the text of each field that could not be taken, by its setting's key or table's side."""

    edition: Scenario
    waiting: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def terms(self) -> Edition:
        return self.edition.terms

    @property
    def units(self) -> str:
        return self.terms.units or self.edition.game.unit


def blank(game: str, name: str = "") -> Scenario:
    return from_dict({"game": game, "kind": "edition", "name": name})


def fields_of(edition: Scenario) -> dict[str, Setting]:
    """The table's sides as if they were settings, and then the game's own."""
    game, table = edition.game, blank(edition.game.key).state.table
    sides = (
        Setting(key, label, (), getattr(table, key), (), *_SIDE_LIMITS, unit=game.unit)
        for key, label in TABLE_SIDES.items()
    )
    return {setting.key: setting for setting in (*sides, *game.settings)}


def value_in(edition: Scenario, key: str) -> SettingValue:
    value: SettingValue = getattr(edition.state.table if key in TABLE_SIDES else edition.state.rules, key)
    return value


def read_value(setting: Setting, text: str, now: SettingValue) -> SettingValue:
    """A length is in the reader's units, unless it names its own. An empty field is the book's value."""
    if not text.strip():
        return setting.default
    label = tr(setting.label)
    if setting.unit in LENGTHS and not setting.choices:
        value = typed_length(text, label, setting.unit, setting.least, setting.most, float(now))
        if value == now:
            return now
        return setting.default if is_as_printed(text, float(setting.default), setting.unit) else value
    try:
        if setting.choices:
            return setting_value(setting, text)
        value = to_number(text)
    except ValueError:
        cause = tr("{field} needs a number, and “{text}” is not one.", field=label, text=text[:LONGEST_TYPED])
        raise Refusal(cause) from None
    if not setting.least <= value <= setting.most:
        least, most = number(setting.least), number(setting.most)
        raise Refusal(tr("{field} must be from {least} to {most}.", field=label, least=least, most=most))
    if is_whole(setting) and not value.is_integer():
        raise Refusal(tr("{field} must be a whole number.", field=label))
    return int(value) if is_whole(setting) else value


def entered(form: EditionForm, texts: Mapping[str, str]) -> EditionForm:
    """Takes all that can now stand, of these and of what was waiting."""
    edition, waiting = form.edition, {**form.waiting, **texts}
    fields = fields_of(edition)
    with measuring_in(form.units):
        # One value may make room for another, as a longer long range does for the short.
        for key in [*waiting] * len(waiting):
            if key in waiting and not _problem(edition, fields[key], waiting[key]):
                edition = _with(edition, fields[key], waiting.pop(key))
    return EditionForm(edition, waiting)


def problems(form: EditionForm) -> dict[str, str]:
    """Why each waiting field waits."""
    fields = fields_of(form.edition)
    with measuring_in(form.units):
        return {key: _problem(form.edition, fields[key], text) for key, text in form.waiting.items()}


def in_units(form: EditionForm, units: str) -> EditionForm:
    """A waiting length keeps the units that it was typed in."""
    fields, edition = fields_of(form.edition), form.edition
    waiting = {
        key: f"{text} {form.units}" if fields[key].unit in LENGTHS and text[-1:].isdigit() else text
        for key, text in form.waiting.items()
    }
    terms = replace(form.terms, units=None if units == edition.game.unit else "cm" if units == "cm" else "in")
    return EditionForm(replace(edition, edition=terms), waiting)


def _problem(edition: Scenario, setting: Setting, text: str) -> str:
    try:
        state = _with(edition, setting, text).state
    except Refusal as refusal:
        return str(refusal)
    return next((cause for _, cause in codec_for(edition.game.key).contradictions(state)), "")


def _with(edition: Scenario, setting: Setting, text: str) -> Scenario:
    now = value_in(edition, setting.key)
    value, terms, state = read_value(setting, text, now), edition.terms, edition.state
    if value == now and text.strip():
        return edition
    if setting.key in TABLE_SIDES:
        table = state.table._replace(**{setting.key: float(value)})
        own = text.strip() or table != blank(edition.game.key).state.table
        terms, state = replace(terms, table=table if own else None), changed(state, table=table)
    else:
        rules = {key: kept for key, kept in terms.house_rules.items() if key != setting.key}
        terms = replace(terms, house_rules=rules | ({} if value == setting.default else {setting.key: value}))
        state = changed(state, rules=with_settings(state.rules, {setting.key: value}))
    return replace(edition, state=state, edition=terms)
