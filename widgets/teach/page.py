"""The organiser's form: an invitation as a link and a poster, and one pack to print for the day."""

from contextlib import suppress
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.registry import about, parts_of, screens_of
from searoom.editions.adapt import adapt, adapt_board
from searoom.files import shipped
from searoom.files.address import BadAddress, app_link
from searoom.files.in_use import edition_for
from searoom.files.links import deflate
from searoom.files.published import published_collections
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.lessons.invitation import LONGEST_LINE, Invitation
from searoom.lessons.readiness import tidy_name
from searoom.lessons.syllabus import syllabuses
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.teach.draws import Draw, Seats
from searoom.widgets.toolkit.browser_link import file_name, on_this_computer
from searoom.widgets.toolkit.controls import aside, button, link_box, menu, paper_choice, row, text_field
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.collections import COLLECTIONS, held
from searoom.widgets.toolkit.storage.kinds import BOARDS
from searoom.widgets.toolkit.storage.store import Store, Stored

_LONGEST_ADDRESS = 300


class StoredEvent(Stored):
    """The form, as it is typed."""

    name: str = ""
    when: str = ""
    where: str = ""
    course: str = ""
    site: str = ""
    """The address for links, where the page's own is of no use to others."""
    board: str = ""
    paper: Literal["a4", "letter"] = "a4"


EVENTS = Store("event/", StoredEvent)


class Teach(Panel[StoredEvent]):
    """What is typed is kept in the browser. The rules are those of the edition in use."""

    def __init__(self) -> None:
        super().__init__(StoredEvent())
        self.draws: dict[str, Draw] = {g: draw() for g in syllabuses() if (draw := screens_of(g).draw)}
        self.stores = (EVENTS, BOARDS, COLLECTIONS, *(draw.store for draw in self.draws.values()))

    def opened(self, model: StoredEvent, fragment: str) -> StoredEvent:
        return EVENTS.get(self.browser) or model

    def stored(self, model: StoredEvent, key: str) -> StoredEvent:
        return self.opened(model, "")

    def changed(self, old: StoredEvent, new: StoredEvent) -> None:
        if new != EVENTS.get(self.browser):
            EVENTS.put(self.browser, "", new)

    def html(self, model: StoredEvent) -> Markup:
        return tag("div", self._inviting(model), self._printing(model), class_="teach")

    def courses(self) -> dict[str, tuple[str, str]]:
        """By its name under Learn: each one's game and title."""
        ours = {key: (key, tr(about(key).title)) for key, syllabus in syllabuses().items() if syllabus.check}
        clubs = {
            id: (puzzles[0].game, collection.name)
            for id, collection in held(self.browser).items()
            if (puzzles := collection.those("puzzle")) and puzzles[0].game in ours
        }
        return ours | clubs

    def _puzzles(self, event: StoredEvent, course: str) -> str:
        """Alone, to keep the link short, and as the oldest copy, so that any whole one replaces it."""
        collection = held(self.browser).get(course)
        if not collection or (collection == published_collections().get(course) and not event.site):
            return ""
        alone = {"items": tuple(collection.those("puzzle")), "notes": "", "revision": 0}
        return deflate(collection.model_copy(update=alone).file)

    def invitation(self, event: StoredEvent) -> Invitation:
        courses = self.courses()
        course = event.course if event.course in courses else next(iter(courses))
        name, when, where = (tidy_name(text, LONGEST_LINE) for text in (event.name, event.when, event.where))
        game = courses[course][0]
        return Invitation(game, course, name, when, where, edition_for(game), self._puzzles(event, course))

    def print_poster(self, event: StoredEvent) -> StoredEvent:
        from searoom.printing.event import poster
        from searoom.printing.kit import to_kit_pdf

        invitation = self.invitation(event)
        page = poster(invitation, self._link(event, "check", invitation.fragment), event.paper)
        pdf = to_kit_pdf([page], event.paper, invitation.title)
        self.browser.download(file_name(f"{invitation.title} {tr('Poster')}", ".pdf"), pdf)
        return event

    def print_pack(self, event: StoredEvent) -> StoredEvent:
        from searoom.printing.event import draw_pages, poster
        from searoom.printing.kit import MOST_PAGES, TooLong, kit_pages, to_kit_pdf

        invitation, paper, public = self.invitation(event), event.paper, self._is_public(event)
        pages = [poster(invitation, self._link(event, "check", invitation.fragment), paper)] if public else []
        pages += draw_pages(self._seats(invitation.game), invitation.event, paper)
        if parts_of(invitation.game).printouts:
            board = self._board(event, invitation)
            rule = partial(self._link, event, invitation.game) if public else None
            pages += kit_pages(board.game, board.state.rules, paper, board.state, rule)
        if len(pages) > MOST_PAGES:
            raise TooLong(len(pages), MOST_PAGES)
        pdf = to_kit_pdf(pages, paper, invitation.title)
        self.browser.download(file_name(f"{invitation.title} {tr('Print pack')}", ".pdf"), pdf)
        return event

    def _inviting(self, event: StoredEvent) -> Markup:
        invitation, public = self.invitation(event), self._is_public(event)
        link = self._link(event, "check", invitation.fragment)
        courses = {name: title for name, (_, title) in self.courses().items()}
        edition = tag("a", tr("Change the rules"), href=f"edition.ipynb#{invitation.game}", class_="in-app")

        def typed(label: str, field: str, text: str, most: int = LONGEST_LINE) -> Markup:
            return text_field(label, partial(_set, field=field), text, data_live=True, maxlength=most)

        advice = tr(
            "This link will not open at your players' homes. If your club has put Searoom on the web, "
            "give its address above, such as https://example.org/searoom/index.html."
        )
        return tag(
            "section",
            tag("h2", tr("Invite your players")),
            tag("p", tr("They take the course and a five-minute check at home, and bring you a code.")),
            typed(tr("Name of the event"), "name", event.name),
            typed(tr("When"), "when", event.when),
            typed(tr("Where"), "where", event.where),
            menu(tr("The course to take"), partial(_set, field="course"), courses, invitation.course),
            tag("p", invitation.rules, " ", edition),
            tag(
                "div",
                not self._is_public(event.model_copy(update={"site": ""}))
                and typed(tr("Address of a published Searoom"), "site", event.site, _LONGEST_ADDRESS),
                not public and verdict(advice, "warn"),
            ),
            bool(link) and link_box(tr("The invitation's link"), link),
            row(button(tr("Poster"), self.print_poster, disabled=not public)),
            aside(tr("The link holds the whole invitation. After a change, send it again.")),
            class_="card",
        )

    def _printing(self, event: StoredEvent) -> Markup:
        invitation = self.invitation(event)
        game, boards = invitation.game, self._boards(invitation.game)
        desk = tag("a", tr("Go to the draw"), href=f"{syllabuses()[game].desk}.ipynb#draw", class_="in-app")
        contents = (
            tr("The poster.")
            if self._is_public(event)
            else tr("The poster, once the invitation has a web address."),
            game in self.draws
            and (
                tr("The draw.")
                if self._seats(game)
                else join(tr("The draw, once you have made it."), " ", desk)
            ),
            tr("The board's kit: the rules on one page, pieces for every fleet, and our open questions."),
        )
        return tag(
            "section",
            tag("h2", tr("Print for the day")),
            tag("ul", *(tag("li", each) for each in contents if each)),
            menu(
                tr("The board to play on"),
                partial(_set, field="board"),
                boards,
                self._board_name(event, game),
            ),
            row(paper_choice(partial(_set, field="paper"), event.paper)),
            row(button(tr("Print pack"), self.print_pack, primary=True)),
            aside(tr("Print the kit at actual size (100%), and check the ruler on each page.")),
            class_="card",
        )

    def _link(self, event: StoredEvent, page: str, fragment: str) -> str:
        link = self.browser.link(page, fragment)
        if event.site and (not link or on_this_computer(link)):
            with suppress(BadAddress):
                return app_link(event.site.strip(), page, fragment)
        return link

    def _is_public(self, event: StoredEvent) -> bool:
        return bool(link := self._link(event, "check", "")) and not on_this_computer(link)

    def _seats(self, game: str) -> Seats:
        return self.draws[game].seats(self.browser) if game in self.draws else {}

    def _boards(self, game: str) -> dict[str, str]:
        """Titles, by a shipped board's name or by the id of one of the reader's own."""
        own = {
            id: b.label().name for id, b in BOARDS.all(self.browser).items() if b.scenario.game.key == game
        }
        return _shipped_boards(game) | own

    def _board_name(self, event: StoredEvent, game: str) -> str:
        boards = self._boards(game)
        return event.board if event.board in boards else next(iter(boards))

    def _board(self, event: StoredEvent, invitation: Invitation) -> Scenario:
        name = self._board_name(event, invitation.game)
        if own := BOARDS.get(self.browser, name):
            return adapt(own.scenario, invitation.edition).scenario
        return adapt_board(load_shipped(name), invitation.edition).scenario


def _set(event: StoredEvent, text: str, field: str) -> StoredEvent:
    return event.model_copy(update={field: text[:_LONGEST_ADDRESS].encode(errors="replace").decode()})


@reader_cache()
def _shipped_boards(game: str) -> dict[str, str]:
    """First, the plainest of those that seat the most."""
    boards = {name: load_shipped(name) for name in shipped.names(f"{game}/") if shipped.is_board(name)}
    first = syllabuses()[game].first_game
    names = sorted(
        boards, key=lambda n: (-len(boards[n].state.fleets), n != first, bool(boards[n].state.terrain))
    )
    return {name: boards[name].name for name in names}
