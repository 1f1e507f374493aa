"""What an edition changes, in plain words: the list on its page and on its handout."""

from typing import NamedTuple

from searoom.core.game import AnyGame, Setting, SettingValue
from searoom.core.language import listed, number, tr, trn
from searoom.core.measures import length, measuring_in
from searoom.core.table import Table
from searoom.files.codec import codec_for
from searoom.files.edition import lent_keys
from searoom.files.scenario import Scenario


class Change(NamedTuple):
    """`value` is the edition's, and `usual` the book's, where it has one. `clause` may be empty."""

    subject: str
    value: str
    usual: str = ""
    clause: str = ""
    ruling: bool = False
    """Whether `value` is the organiser's own wording of the clause."""

    def __str__(self) -> str:
        if self.clause and not self.ruling:
            return tr("{subject}: {value} ({clause}).", **self._asdict())
        return tr("{subject}: {value}", **self._asdict())


def changes(edition: Scenario) -> list[Change]:
    """Its table, units, house rules, lists and rulings, in that order, and in its own units."""
    game, terms, found = edition.game, edition.edition, list[Change]()
    if terms is None:
        return []
    with measuring_in(terms.units or game.unit):
        if terms.table:
            found.append(Change(tr("The table"), table_size(terms.table, game.unit)))
        if terms.units not in (None, game.unit):
            found.append(Change(tr("Measure in"), _unit_words(terms.units), _unit_words(game.unit)))
        found += rule_changes(game, edition.state.rules)
    for group in lent_keys(edition.state, codec_for(game.key)).values():
        names = (own.get("title") or own.get("name") or key for key, own in group.items())
        found.append(Change(tr("Lists of its own"), listed(names)))
    for clause in sorted(terms.rulings, key=lambda c: (c[0], *map(int, c[1:].split(".")))):
        subject = tr("Rule {clause}", clause=clause)
        found.append(Change(subject, terms.ruling(clause) or "", clause=clause, ruling=True))
    return found


def differences(edition: Scenario, other: Scenario) -> list[str]:
    """What the one has that the other has not, which tells two versions apart."""
    ours, theirs = changes(edition), changes(other)
    subjects = {change.subject for change in ours}
    dropped = (change for change in theirs if change.subject not in subjects)
    return [
        *(str(change) for change in ours if change not in theirs),
        *(tr("{subject}: as in the book.", subject=change.subject) for change in dropped),
    ]


def rule_changes(game: AnyGame, rules: object, usual: object = None) -> list[Change]:
    """The house rules that differ from the `usual` ones, or else from the book's."""
    return [
        Change(tr(s.label), worded(s, getattr(rules, s.key)), worded(s, before), s.clauses[0])
        for s in game.settings
        if getattr(rules, s.key) != (before := getattr(usual, s.key, s.default))
    ]


def worded(setting: Setting, value: SettingValue) -> str:
    """A house rule's value, to follow its label."""
    if label := dict(setting.choices).get(value):
        return tr(label)[:1].lower() + tr(label)[1:]
    match setting.unit:
        case "in" | "cm":
            return length(float(value), setting.unit, exact=True)
        case "turns":
            return trn("{count} turn", "{count} turns", int(value))
        case "°":
            return f"{number(float(value))}°"
    return f"{number(float(value))} {tr(setting.unit)}".strip()


def table_size(table: Table, unit: str) -> str:
    width, height = (length(side, unit, exact=True) for side in table)
    return f"{width} × {height}"


def _unit_words(unit: str | None) -> str:
    return tr("inches") if unit == "in" else tr("centimetres")
