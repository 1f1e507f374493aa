"""Reading a finished sentence as a player would. It knows no template, and uses none of the wording code.

A sentence is cut into what it names (ships, fleets, cards…) and its figures. `Said.holds` must then account
for every one of them, so that a sentence cannot slip in a number or a name that nobody checked.
"""

import re
from collections import defaultdict
from functools import lru_cache
from math import prod
from typing import NamedTuple

CENTIMETRES = {"in": 2.54, "cm": 1.0}
_HALF_A_MARK = {"in": 0.125, "cm": 0.05}
_UNITS = {"″": "in", "po": "in", "cm": "cm"}
_FIGURE = r"\d+(?:[.,]\d+)?"
_UNIT = r"(?:″| (?:po|cm)\b)"
_FIGURES = {
    "rules": r"\b[A-Z]\d+\.\d+\b",
    "lengths": rf"{_FIGURE}(?:{_UNIT}|(?= (?:to|à) {_FIGURE}{_UNIT}))",
    "angles": rf"{_FIGURE}°",
    "percents": rf"[<>]?{_FIGURE} ?%",
    "numbers": _FIGURE,
}
_SUM = re.compile(rf"({_FIGURE}(?: [+−×] {_FIGURE})+) = (−?{_FIGURE})")
_WORKING = re.compile(rf"({_FIGURE})[^\d.()]* \(({_FIGURE}(?: [+−×] {_FIGURE})+)\)")
_NEVER = {
    "en": r"\d in\b(?![ ]\w)|\b(?:[Ss]he|[Hh]er|hers|herself)\b"
    r"|(?<![\w.#])1 (?:points|ships|dice|hits|turns)\b",
    "fr": r"″|\d\.\d(?<![A-Z]\d\.\d)(?<![A-Z]\d\d\.\d)|(?<![\d,])[01] (?:points|dégâts|trésors|navires|dés)\b"
    r"|\b(?:de|à) les? (?!\w+(?:er|ir|re)\b)|(?<!-)\b(?:de|le|la|que) [aeiouéè]|'",
}


class Maybe(NamedTuple):
    """What a sentence may give or leave out."""

    value: object


class AtMost(NamedTuple):
    """A length that a rule sets. It may be rounded, but only to the side that the rule allows."""

    value: float


class AtLeast(NamedTuple):
    value: float


class AnyOrder(tuple):
    """Values that the languages give in different orders."""


def figure(text):
    return float(re.search(_FIGURE, text)[0].replace(",", "."))


def _total(sum_):
    terms = sum_.replace(" − ", " + -").replace(",", ".").split(" + ")
    return sum(prod(map(float, term.split(" × "))) for term in terms)


@lru_cache(256)
def _scanner(lexicon):
    entries = sorted(lexicon, key=lambda entry: -len(entry[0]))
    named = [rf"(?<!\w)(?P<w{i}>{pattern})(?!\w)" for i, (pattern, _, _) in enumerate(entries)]
    figures = [f"(?P<{kind}>{pattern})" for kind, pattern in _FIGURES.items()]
    return re.compile("|".join((*named, *figures))), entries


class Said:
    """`lexicon` is a tuple of (pattern, kind, value). Of two patterns that fit, the longer is taken.

    `units` are the game's own and the reader's. Expected lengths are in the game's.
    """

    def __init__(self, text, language, lexicon=(), units=("in", "in"), about=None):
        self.text = re.sub("[\xa0\u202f]", " ", str(text))
        self.language, self.units, self.about = language, units, about
        self.found, self.checked = defaultdict(list), False
        scanner, entries = _scanner(lexicon)
        for hit in scanner.finditer(self.text):
            kind, value = hit.lastgroup, hit[0]
            if kind not in _FIGURES:
                _, kind, value = entries[int(kind[1:])]
            elif kind != "rules":
                value = figure(value)
            if kind:
                self.found[kind].append(value)
        self._proofread()

    def _proofread(self):
        self.true(self.text.strip() and not re.search(r"None|\{\w+(:.*)?\}(?<!\{co\})|  ", self.text), "raw")
        slip = re.search(_NEVER[self.language], self.text)
        self.true(not slip, f"bad {self.language}: {slip and slip[0]!r}")
        for unit in re.findall(rf"\d({_UNIT})", self.text):
            self.true(
                self.units[1] in (None, _UNITS[unit.strip()]), f"the reader measures in {self.units[1]}"
            )
        for sum_, total in (*_SUM.findall(self.text), *(it[::-1] for it in _WORKING.findall(self.text))):
            self.true(abs(_total(sum_) - _total(total.replace("−", "-"))) < 1e-6, f"{sum_} is not {total}")

    def true(self, fact, why="the state says otherwise"):
        assert fact, f"“{self.text}”: {why}.\n{self.about!r}"

    def shown(self, length):
        """One of the game's lengths, in the reader's unit."""
        return length * CENTIMETRES[self.units[0]] / CENTIMETRES[self.units[1]]

    def has(self, en, fr):
        """Whether it has these words. Both are patterns."""
        return bool(re.search({"en": en, "fr": fr}[self.language], self.text, re.IGNORECASE))

    def says(self, en, fr, when=True):
        """It has these words if, and only if, `when`."""
        self.true(self.has(en, fr) == bool(when), f"/{en}/ should {'' if when else 'not '}be said")

    def holds(self, **expected):
        """It gives just these, by kind and in this order. A kind that is left out must be absent.

        The kinds are the lexicon's, and `numbers`, `lengths`, `angles`, `percents` and `rules`.
        `...` lets a kind be anything, for a check that reads `found` itself.
        """
        self.checked = True
        for kind in {*expected, *self.found}:
            wanted, found = expected.get(kind, ()), self.found.get(kind, [])
            if wanted is ...:
                continue
            if isinstance(wanted, AnyOrder):
                wanted, found = sorted(wanted, key=lambda it: getattr(it, "value", it)), sorted(found)
            self.true(self._fit(kind, list(wanted), found), f"its {kind} are {found}, not {list(wanted)}")

    def _fit(self, kind, wanted, found):
        if not wanted:
            return not found
        first, optional = (wanted[0].value, True) if isinstance(wanted[0], Maybe) else (wanted[0], False)
        if found and self._same(kind, first, found[0]) and self._fit(kind, wanted[1:], found[1:]):
            return True
        return optional and self._fit(kind, wanted[1:], found)

    def _same(self, kind, wanted, found):
        if kind == "lengths":
            shown, over = self.units[1], found - self.shown(getattr(wanted, "value", wanted))
            if isinstance(wanted, AtMost | AtLeast):
                return -0.003 <= (over if isinstance(wanted, AtLeast) else -over) < 2 * _HALF_A_MARK[shown]
            # One that is at a limit reads as the limit does, and that is rounded to a tenth, one way.
            return abs(over) <= max(_HALF_A_MARK[shown], 0.1) + 1e-6
        if kind in ("numbers", "angles", "percents"):
            return abs(found - wanted) <= (1 if kind == "percents" else 0.0501)
        return found == wanted
