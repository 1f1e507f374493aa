"""A clause of any book, quoted with its badge, in the reader's language and as their edition has it."""

from markupsafe import Markup

from searoom.book import contents
from searoom.book.notebooks import read_page
from searoom.book.wording import Wording
from searoom.core.language import ENGLISH, language, tr
from searoom.core.refusal import Refusal
from searoom.core.registry import clause_address
from searoom.files.in_use import edition_for, editions_in_use
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.panel import Panel


class Clause(Panel[str]):
    """Its model is a clause's number, or a chapter's for all of its clauses."""

    def __init__(self, number: object) -> None:
        super().__init__(self.showing(number))

    def showing(self, number: object) -> str:
        _find(tidy := str(number).strip())
        return tidy.upper()

    def html(self, model: str) -> Markup:
        return tag("div", quoted(model), class_="card")


def quoted(number: object) -> Markup:
    book, clauses = _find(str(number))
    wording = Wording(edition_for(book))
    return tag("div", *(_clause(clause, wording) for clause in clauses), class_="quoted")


def _find(number: str) -> tuple[str, list[contents.Clause]]:
    """The name of its book, and its clauses."""
    wanted = number.upper()
    book = wanted and clause_address(wanted).partition(".")[0]
    clauses = read_page(book).clauses if book else []
    if not (found := [clause for clause in clauses if f"{clause.number}.".startswith(f"{wanted}.")]):
        raise Refusal(tr("There is no rule “{number}”. A rule's number looks like A5.2.", number=number[:60]))
    return book, found


def _clause(clause: contents.Clause, wording: Wording) -> Markup:
    number = tag("span", clause.number, class_="number")
    head = join(number, " ", tag("b", Markup(wording.of(clause.title))), " ")
    if rulings := _rulings(clause.number):
        return join(
            *(tag("p", head, text, " ", tag("span", by, class_="badge ruling")) for by, text in rulings)
        )
    name, meaning = contents.BADGES[clause.badge]
    badge = tag("abbr", tr(name), title=tr(meaning), class_=["badge", clause.badge])
    return join(
        tag("p", head, Markup(wording.of(clause.text)), " ", badge),
        bool(clause.appended) and tag("div", Markup(wording.of(clause.appended)), class_="ledger"),
    )


def _rulings(number: str) -> list[tuple[str, str]]:
    """Each edition in use that rewords it: its name, and its words."""
    found = []
    for edition in editions_in_use().values():
        if ruling := edition.terms.rulings.get(number):
            texts = {ENGLISH: ruling} if isinstance(ruling, str) else dict(ruling)
            text = texts.get(language()) or texts.get(ENGLISH) or next(iter(texts.values()))
            found.append((edition.name or tr("House rules"), text))
    return found
