"""What the games' one-page references share."""

import re

from reportlab.lib.colors import HexColor
from reportlab.platypus import Flowable, HRFlowable

from searoom.core.events import number
from searoom.core.game import AnyGame, Setting, SettingValue
from searoom.printing.pen import BLACK
from searoom.printing.typeset import words

_SIZE = 10.5
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(cm|in|[A-Z]{3})\b)")


def changed_rules(game: AnyGame, rules: object) -> str:
    """The house rules that differ from the rulebook's, as sentences; empty if none does."""
    changed = [setting for setting in game.settings if getattr(rules, setting.key) != setting.default]
    return " ".join(f"{s.label}: {_worded(s, getattr(rules, s.key))} ({s.clauses[0]})." for s in changed)


def topic(title: str, chapter: str, *points: str | Flowable) -> list[Flowable]:
    """A heading and its points. What comes before a point's `|` is its bold lead."""
    parts: list[Flowable] = [
        words((title, "bold"), (f" {chapter}", "italic"), size=13, before=7),
        HRFlowable(width="100%", thickness=0.8, color=HexColor(BLACK), spaceBefore=0, spaceAfter=3),
    ]
    for point in points:
        if isinstance(point, str):
            lead, _, text = _BEFORE_A_UNIT.sub("\u00a0", point).rpartition("|")
            point = words((f"{lead} ", "bold"), text, size=_SIZE, after=2.5)
        parts.append(point)
    return parts


def _worded(setting: Setting, value: SettingValue) -> str:
    if label := dict(setting.choices).get(value):
        return label[0].lower() + label[1:]
    return f"{number(float(value))} {setting.unit}".replace(" °", "°")
