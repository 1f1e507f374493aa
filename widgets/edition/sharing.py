"""The form's last step: the name, what the edition changes, and its link, file and printouts."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.registry import parts_of
from searoom.editions.changes import changes
from searoom.files.links import pack
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.markup.readouts import cite, verdict
from searoom.markup.tags import join, tag
from searoom.printing.render import render
from searoom.widgets.edition.model import View, name_of
from searoom.widgets.own_work import link_caution
from searoom.widgets.toolkit.browser_link import Browser, file_name, on_this_computer
from searoom.widgets.toolkit.controls import (
    aside,
    button,
    link_box,
    offer,
    paper_choice,
    row,
    text_field,
)

_LONGEST_NAME, _LONGEST_NOTES = 80, 2000


def share_step(view: View, browser: Browser) -> Markup:
    edition, link = view.edition, _link(view, browser)
    whole = tr("This link holds the whole edition as it is now. After a change, send it again.")

    def file(label: str, kind: str, use: str) -> Markup:
        return offer(button(label, partial(download, browser=browser, kind=kind)), use)

    sending = join(
        tag("h2", tr("Send it to your players")),
        text_field(tr("Name of the edition"), rename, edition.name, data_live=True, maxlength=_LONGEST_NAME),
        text_field(
            tr("A word to your players"),
            note,
            edition.notes,
            lines=2,
            data_live=True,
            maxlength=_LONGEST_NOTES,
        ),
        bool(link) and link_box(tr("A link to this edition"), link),
        aside(link_caution(link) or whole),
        file(tr("Edition file"), "yaml", tr("To keep, to send, or to open here again.")),
        tag("h3", tr("For the table")),
        row(paper_choice(set_paper, view.paper)),
        file(tr("Handout"), "pdf", tr("What this edition changes, on a page for each player.")),
        parts_of(view.game).printouts is not None
        and file(tr("Table kit"), "kit", tr("Ships and rulers to cut out, and the rules on one page.")),
    )
    listing = join(tag("h2", tr("What it changes")), changes_list(edition))
    return tag("div", tag("div", sending), tag("div", listing), class_="halves")


def changes_list(edition: Scenario) -> Markup:
    lines = [
        tag(
            "li",
            tag("b", change.subject),
            " ",
            tag("span", change.value, class_="theirs"),
            " ",
            tag(
                "small",
                bool(change.usual) and tr("The book: {value}", value=change.usual),
                " ",
                cite(change.clause),
            ),
        )
        for change in changes(edition)
    ]
    return tag("ul", *lines, class_="changes") if lines else verdict(tr("It changes nothing in the book."))


def rename(view: View, name: str) -> View:
    return view.edited(replace(view.edition, name=name[:_LONGEST_NAME].strip()))


def note(view: View, notes: str) -> View:
    return view.edited(replace(view.edition, notes=notes.strip()))


def set_paper(view: View, paper: str) -> View:
    return replace(view, paper=paper)


def download(view: View, browser: Browser, kind: str) -> View:
    edition, name, link = view.edition, file_name(name_of(view.edition), ""), _link(view, browser)
    printed = link if link and not on_this_computer(link) else None
    if kind == "yaml":
        browser.download(f"{name}.yaml", dumps(edition))
    elif kind == "kit":
        from searoom.printing.kit import table_kit

        rules = partial(browser.link, edition.game.key) if printed else None
        browser.download(f"{name}-kit.pdf", table_kit(edition.game, paper=view.paper, link=rules))
    else:
        browser.download(f"{name}-handout.pdf", render(edition, kind, printed, view.paper))
    return view


def _link(view: View, browser: Browser) -> str:
    return browser.link("edition", f"s={pack(view.edition)}")
