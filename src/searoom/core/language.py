"""The reader's language. Every sentence for players is one whole template, looked up and then filled here.

`make messages` extracts the literal first arguments of `tr`, `trn`, `trc`, `noun` and `template`.
A template's blanks are named, and are filled once, so that a user's text stays text. A translation may ask
for grammar in a blank, with no code of its own:

    {ship:coulé|coulée}   the form that agrees with the noun: masculine, then feminine
    {lost:dégât|dégâts}   the form that agrees with a whole number: singular, then plural
    {ship:de}             the noun after that word, joined by the catalogue's contractions ("du galion")
    {type:de un}          after several words, joined from the last ("d'une caravelle")
"""

import gettext
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import Formatter
from typing import SupportsFloat

from markupsafe import Markup, escape

from searoom.core.reader import ENGLISH as ENGLISH
from searoom.core.reader import current_reader, reading_as

CATALOGUES = Path(__file__).parents[1] / "locale"

_FEMININE = " [f]"
_NAMING_BLANKS = {"area", "areas", "land", "fleet", "fleets", "loser", "last"}
"""These hold a name as its author typed it. Within a sentence, "The channel" loses its capital."""
_AFTER_A_WORD = re.compile(r"(?:[^\W\d]|,) $")
_FIRST_WORD = re.compile(r"\w+(?:’|(?= ))")


class Noun(str):
    """A thing as we name it. It has a gender, and takes a capital where it begins a sentence."""

    feminine = False

    def __init__(self, text: str) -> None:
        self.feminine = getattr(text, "feminine", False)


class OurId(str):
    """An id in a shipped file, such as "friend". It stays English, and is translated where it is shown."""


class _Listed(Noun):
    """Several nouns. A preposition before the list is repeated before each: "au galion et à la frégate"."""

    words: tuple[str, ...]
    either: bool


class _OurName(Noun):
    english: str


def language() -> str:
    return current_reader().language


def languages() -> list[str]:
    """English, and then each that has a catalogue."""
    return [ENGLISH, *sorted(found.parts[-3] for found in CATALOGUES.glob("*/LC_MESSAGES/searoom.mo"))]


def language_folder() -> str:
    """Where the pages in the reader's language are, beneath the English."""
    return "" if language() == ENGLISH else f"{language()}/"


@contextmanager
def speaking(code: str) -> Iterator[None]:
    with reading_as(replace(current_reader(), language=code)):
        yield


def template(text: str, /) -> str:
    """Marks a template that is kept in a table or a constant. Give it to `tr` at the moment of use."""
    return text


def tr(text: str, /, **blanks: object) -> str:
    """If any blank is markup then so is the result, with all else escaped."""
    return _filled(_catalogue(current_reader().language).gettext(text) if text else "", blanks)


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """A sentence that depends on a number, which is the blank `count`."""
    return _filled(_catalogue(language()).ngettext(one, many, count), {"count": count, **blanks})


def trc(context: str, text: str, /, **blanks: object) -> str:
    """For a word with several senses, such as "Board" or "Turn"."""
    return _filled(_catalogue(current_reader().language).pgettext(context, text), blanks)


def noun(text: str, /, **blanks: object) -> Noun:
    """A name to go in a sentence, such as "the reef". A translation that ends " [f]" is feminine."""
    found = _catalogue(current_reader().language).gettext(text)
    made = Noun(_filled(found, blanks, sentence=False))
    made.feminine = found.endswith(_FEMININE)
    return made


def our_name(name: str) -> str:
    """A name that we gave, such as "Red", in the reader's language. `in_english` gives it back."""
    if language() == ENGLISH or isinstance(name, _OurName):
        return name
    made = _OurName(noun(name))
    made.english = name
    return made


def id_label(id: str) -> str:
    return tr(id) if isinstance(id, OurId) else id


def in_english(name: str) -> str:
    return name.english if isinstance(name, _OurName) else name


def number(value: float, places: int = 2) -> str:
    """A figure as players write it: 8, 7.5, 22.19. It is not for files or addresses."""
    text = f"{value:.{places}f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text.replace(".", trc("decimal mark", "."))


def percent(chance: SupportsFloat) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    part = float(chance)
    share = "<1" if 0 < part < 0.005 else ">99" if 0.995 <= part < 1 else f"{part * 100:.0f}"
    return tr("{share}%", share=share)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], *, either: bool = False) -> str:
    *head, last = list(words) or [""]
    if not head:
        return last
    pair = template("{some} or {last}") if either else template("{some} and {last}")
    joined = _Listed(noun(pair, some=", ".join(head), last=last))
    joined.words, joined.either = (*head, last), either
    joined.feminine = all(getattr(word, "feminine", False) for word in (*head, last))
    return joined if isinstance(head[0], Noun) else str(joined)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("searoom", CATALOGUES, [code], fallback=True)


@cache
def _parts(text: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((words, name, form or "") for words, name, form, _ in Formatter().parse(text))


def _filled(text: str, blanks: dict[str, object], *, sentence: bool = True) -> str:
    text = text.removesuffix(_FEMININE)
    if "{" not in text:
        return text
    html = any(isinstance(blank, Markup) for blank in blanks.values())
    made = ""
    for words, name, form in _parts(text):
        made += str(escape(words)) if html else words
        if name is not None:
            blank = _inflected(blanks[name], form)
            named = isinstance(blanks[name], Noun) or form[:1].isalpha()
            if sentence and named and (not made or made.endswith((". ", "! ", "? "))):
                blank = capital(blank)
            elif (named or name in _NAMING_BLANKS) and _has_article(blank) and _AFTER_A_WORD.search(made):
                blank = blank[0].lower() + blank[1:]
            made += str(escape(blank)) if html else blank
    return Markup(made) if html else made


def _has_article(name: str) -> bool:
    first = _FIRST_WORD.match(name)
    return bool(
        first and first[0] in trc("the articles that may begin a name, parted by spaces", "The").split()
    )


def _inflected(blank: object, form: str) -> str:
    if "|" in form and isinstance(blank, int):
        return form.split("|")[_catalogue(language()).plural(blank)]  # type: ignore[attr-defined]
    if "|" in form:
        return form.split("|")[getattr(blank, "feminine", False)]
    if not isinstance(blank, str):
        return number(blank) if isinstance(blank, float) and not form else format(blank, form)
    if form and isinstance(blank, _Listed):
        return listed((_inflected(word, form) for word in blank.words), either=blank.either)
    feminine = getattr(blank, "feminine", False)
    for word in reversed(form.split()):
        blank = f"{word} " + blank
        if feminine:
            blank = _contracted(blank, trc("contractions, first, for a feminine noun", "none"))
        blank = _contracted(blank, trc("contractions", "none"))
    return blank


def _contracted(words: str, rules: str) -> str:
    """Each line is "PATTERN=REPLACEMENT". The first that fits the start of the words is used."""
    for line in rules.splitlines():
        pattern, is_rule, replacement = line.rpartition("=")
        if is_rule and (found := re.match(pattern, words)):
            return found.expand(replacement) + words[found.end() :]
    return words
