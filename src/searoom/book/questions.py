"""Each clause's answer in one sentence, and what players ask of it."""

from collections.abc import Sequence
from typing import NamedTuple

import yaml

from searoom.book.contents import Clause, Page
from searoom.book.prose import Typesetter

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Questions(NamedTuple):
    """What players ask of one clause, and its answer in a sentence of Markdown."""

    answer: str = ""
    asked: Sequence[str] = ()


def questions(book: Page) -> dict[str, Questions]:
    """By clause, from the `GAME.questions.yaml` beside the notebook."""
    path = book.path.with_suffix(".questions.yaml")
    written = yaml.load(path.read_bytes(), LOADER) if path.is_file() else {}
    return {number: Questions(**entry) for number, entry in written.items()}


def open_questions(book: Page) -> list[tuple[Clause, str]]:
    """The readings and supplied rules, each with the HTML of our answer."""
    asked, typesetter = questions(book), Typesetter(book.name, {})
    return [
        (clause, typesetter.line(asked[clause.number].answer) if clause.number in asked else clause.text)
        for clause in book.clauses
        if clause.badge in ("reading", "supplied")
    ]
