"""An edition: a club's own table, units, house rules and rulings, kept as a file of that kind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from searoom.core.game import SettingValue, State
from searoom.core.language import ENGLISH, language, tr
from searoom.core.registry import about
from searoom.core.scenario.parts import LETTER
from searoom.core.table import Table
from searoom.files.codec import AnyCodec, Plain
from searoom.files.document import Document, Units, is_blank
from searoom.files.house_rules import path_to
from searoom.files.problems import Complaints
from searoom.files.spelling import fold, quoted

_SHARED = ("format", "game", "kind", "name", "notes", "table", "house_rules", "units", "rulings")
_OF_EDITIONS = ("units", "rulings")

Ruling = str | Mapping[str, str]
"""One text, or one for each language's code."""


@dataclass(frozen=True)
class Edition:
    """Its name is its `Scenario`'s, whose state is an empty table with its rules and lists."""

    table: Table | None = None
    units: Units | None = None
    house_rules: Mapping[str, SettingValue] = field(default_factory=dict, hash=False)
    """Those that it states, under their settings' flat keys."""
    rulings: Mapping[str, Ruling] = field(default_factory=dict, hash=False)

    def ruling(self, clause: str) -> str | None:
        """Its wording of a clause: in the reader's language, or else in English, or else in any."""
        texts = self.rulings.get(clause)
        if texts is None or isinstance(texts, str):
            return texts
        return texts.get(language()) or texts.get(ENGLISH) or next(iter(texts.values()), None)


def keys_fit_kind(
    root: Mapping[str, object], codec: AnyCodec, *, edition: bool, complaints: Complaints
) -> bool:
    """Whether a file has only keys that its kind may have. Unknown ones are left to its model."""
    others = [key for key in codec.document.model_fields if key not in (*_SHARED, *codec.edition_keys)]
    barred = set(map(fold, others if edition else _OF_EDITIONS))
    strays = [key for key, value in root.items() if fold(key) in barred and not is_blank(key, value)]
    for key in strays:
        if edition:
            complaints.add(tr("An edition has no {key}. That belongs in a scenario.", key=quoted(key)), key)
        else:
            complaints.add(tr("Only a file with 'kind: edition' has {key}.", key=quoted(key)), key)
    return not strays


def read_edition(document: Document, state: State, codec: AnyCodec, complaints: Complaints) -> Edition:
    for keys, cause in codec.contradictions(state):
        stated = next((key for key in keys if key in document.house_rules), None)
        complaints.add(cause, *(("house_rules", *path_to(stated, codec)) if stated else ("table",)))
    letter = about(codec.game.key).letter
    rulings: dict[str, Ruling] = {}
    for typed, texts in document.rulings.items():
        clause = typed.strip().upper()
        if not re.fullmatch(rf"[{letter}{LETTER}][1-9]\d?\.[1-9]\d?", clause, re.ASCII):
            cause = tr(
                "{typed} is not the number of a clause of this game, such as {example}.",
                typed=quoted(typed),
                example=f"{letter}3.1",
            )
            complaints.add(cause, "rulings", typed)
        rulings[clause] = texts.get("", texts)
    table = state.table if document.table else None
    return Edition(table, document.units, document.house_rules, rulings)


def lent_keys(state: State, codec: AnyCodec) -> Plain:
    """The keys of the game's own that an edition with this state holds."""
    keys = codec.write_state(state, "edition")
    return {key: keys[key] for key in codec.edition_keys if keys.get(key)}
