"""An edition's handout: what it changes, on one or two pages."""

from reportlab.platypus import Flowable

from searoom.core.language import capital, tr
from searoom.editions.changes import Change, changes
from searoom.files.scenario import Scenario
from searoom.printing.paper import room_on, to_pdf
from searoom.printing.qr import with_qr_code
from searoom.printing.rulings import edition_name
from searoom.printing.typeset import grid, heading, paragraphs, shortened, words

_SIZES = (11.5, 10.5, 9.5, 8.5, 7.5)
_MOST_NOTES = 3000


def handout(edition: Scenario, link: str | None = None, paper: str = "a4") -> bytes:
    """`link` opens the edition. Rulings too long for two pages of small type run on, and are never cut."""
    found = changes(edition)
    for size in _SIZES:
        story = _story(edition, found, link, paper, size)
        file, pages = to_pdf(story, paper, edition_name(edition), tr("Searoom handout"))
        if pages <= (1 if size > 11 else 2):
            break
    return file


def _story(
    edition: Scenario, found: list[Change], link: str | None, paper: str, size: float
) -> list[Flowable]:
    width, height = room_on(paper)
    rules, rulings = [c for c in found if not c.ruling], [c for c in found if c.ruling]
    lead = (
        tr("We play by the rulebook, with the changes on this sheet.")
        if found
        else tr("We play by the rulebook, with no changes.")
    )
    top: list[Flowable] = [
        words((edition_name(edition), "bold"), size=26),
        words((tr("An edition of {game}", game=tr(edition.game.title)), "italic"), size=13, after=9),
        words(lead, size=size, after=5),
        *paragraphs(shortened(edition.notes, _MOST_NOTES), size),
    ]
    story = with_qr_code(top, link, width, height)
    if rules:
        rows = [(c.subject, words((capital(c.value), "bold"), size=size), c.clause) for c in rules]
        header = tr("What changes"), tr("How we play it"), tr("Rule")
        story += [
            heading(tr("Our table and rules"), size * 1.4, lead=False),
            grid(header, rows, (width * 0.42, width * 0.48, width * 0.1), size, size / 4),
        ]
    if rulings:
        story += [
            heading(tr("Our rulings"), size * 1.4),
            words((tr("Each replaces the rulebook's rule of that number."), "italic"), size=size, lead=True),
        ]
    for ruling in rulings:
        story += [heading(ruling.subject, size), *paragraphs(ruling.value, size)]
    return story
