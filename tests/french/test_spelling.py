"""The French, by hunspell and by Québec's typography. words.txt has the right words that hunspell lacks."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from searoom.book.notebooks import RULEBOOK
from translations import books, catalogues

# Blanks, markup, addresses, and the keys and flags that stay English.
_NOT_PROSE = re.compile(
    r"\{[^}]*\}| \[f\]$|<[a-z/!][^>]*>|\]\([^)]*\)|`[^`]*`|&\w+;"
    r"|\w*[_/][\w/-]*|(?<!\w)--?[a-z-]+|\w*\.[a-z]\w+"
)
_ELIDED = re.compile(r"\b(?:[dlDL]|[qQ]u)’")


@pytest.fixture(scope="module")
def texts():
    """Each with the English that it may quote, such as a file's key."""
    found = [
        (text, " ".join(catalogues.forms(message.id)))
        for message in catalogues.read("fr")
        if message.id and not (message.context or "").startswith(("contractions", "language tag"))
        for text in catalogues.forms(message.string)
    ]
    for path in (RULEBOOK / "fr").glob("*.*"):
        found += [
            (text, "") for text in books.parts(path).values() if not re.match(r"\w+\(|.*import ", text, re.S)
        ]
    return found


def test_every_word_is_spelt_rightly(texts):
    if not shutil.which("hunspell") and not os.environ.get("CI"):
        pytest.skip("It needs hunspell and its French dictionary.")
    words = set()
    for text, english in texts:
        quoted = re.findall(r"\w+", " ".join(re.findall(r"(?<!\w)'.+?'(?!\w)|\w+:", english)))
        prose = _ELIDED.sub("", _NOT_PROSE.sub(" ", text).replace("\N{SOFT HYPHEN}", ""))
        words |= set(re.findall(r"[^\W\d]+(?:[-’][^\W\d]+)*", prose)) - set(quoted)
    command = ["hunspell", "-l", "-i", "utf-8", "-d", "fr_CA", "-p", Path(__file__).with_name("words.txt")]
    settings = os.environ | {"LC_ALL": "C.UTF-8"}
    wrong = subprocess.check_output(command, input="\n".join(sorted(words)), encoding="utf-8", env=settings)
    assert " ".join(wrong.split()) == ""


def test_the_typography_is_quebecs(texts):
    fault = re.compile(r"[“”″]|[^\W\d]'[^\W\d]|«(?!\xa0)|(?<!\xa0)»|\w :|\s[;!?](\s|$)|\d (%|po\b|cm\b)|\d%")
    prose = (_NOT_PROSE.sub("0", text) for text, _ in texts)
    assert [
        text[max(0, at.start() - 30) : at.end() + 20] for text in prose if (at := fault.search(text))
    ] == []
