"""An edition as the little that a page needs to follow it. scripts/edition.js applies it."""

import json
from functools import cache

from searoom.book.marks import Mark, marks, spelt
from searoom.core.language import ENGLISH, number, speaking
from searoom.core.measures import Least, on_tape
from searoom.core.registry import about, folder_of, parts_of
from searoom.files.in_use import following
from searoom.files.scenario import Scenario

OWN_TABLE = "own_table"
"""The one switch that is no house rule."""
_MINIMA = ("least_move", "least_run", "island_least", "land_apart", "boarding_overlap")


def overlay(edition: Scenario) -> dict[str, object]:
    """Plain data, the same in every language: the page adds its own decimal mark and words for units.

    `values` are bare figures in `units`, and `changed` names those that differ by more than their unit.
    """
    game, state, terms = edition.game, edition.state, edition.terms
    units = terms.units or game.unit
    rules = {setting.key: getattr(state.rules, setting.key) for setting in game.settings}
    numbers = rules | (_set_by_table(edition) if terms.table else {})
    values, changed = {}, []
    with speaking(ENGLISH), following({game.key: edition}):
        for mark in _marks(game.key):
            value = numbers.get(mark.key, mark.value)
            if differs := mark.key in numbers and value != mark.value:
                changed.append(mark.key)
            if value is not None and (differs or (mark.unit and units != game.unit)):
                value = Least(value) if mark.key in _MINIMA else value
                values[mark.key] = on_tape(value, mark.unit, exact=True) if mark.unit else number(value)
    switches = {s.key: spelt(rules[s.key]) for s in game.settings if s.choices and rules[s.key] != s.default}
    return {
        "game": game.key,
        "name": edition.name,
        "units": units,
        "values": values,
        "changed": changed,
        "switches": switches | ({OWN_TABLE: spelt(True)} if terms.table else {}),
        "rulings": {
            clause: {ENGLISH: texts} if isinstance(texts, str) else dict(texts)
            for clause, texts in terms.rulings.items()
        },
    }


def _set_by_table(edition: Scenario) -> dict[str, float]:
    grown, table = parts_of(edition.game.key).table_numbers, edition.state.table
    return {"table_width": table.width, "table_height": table.height, **(grown()(table) if grown else {})}


@cache
def _marks(game_key: str) -> list[Mark]:
    """One for each key in the game's rulebook, which has all that its guide and its answers have."""
    path = folder_of(about(game_key).rulebook) / f"{game_key}.ipynb"
    text = "".join("".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"])
    return list({mark.key: mark for mark in marks(text)}.values())
