"""The desk itself: its tabs, and keeping everything in the browser."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trc
from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament.checks import result_in
from searoom.games.amiraux.tournament.results import result_rows
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import copies, organiser
from searoom.widgets.amiraux.tournament.copies import DESK, TOURNAMENTS
from searoom.widgets.amiraux.tournament.decisions import decision_view
from searoom.widgets.amiraux.tournament.entrants import draw_view, teams_view
from searoom.widgets.amiraux.tournament.model import PUBLIC, TABS, Confirmation, DeskModel, News
from searoom.widgets.amiraux.tournament.public import following, in_public, public_fragment, public_view
from searoom.widgets.amiraux.tournament.readiness import readiness_view
from searoom.widgets.amiraux.tournament.scorer import fill_the_screen
from searoom.widgets.amiraux.tournament.scores import results_view
from searoom.widgets.amiraux.tournament.table import table_view
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button, choice, fold, row, upload
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import bring_back, recently_deleted, unreadable
from searoom.widgets.toolkit.storage.store import Caption, Store, Stored


class TypedTeams(Stored):
    """A list of teams that is half typed."""

    text: str


TYPED = Store("tournament/typed", TypedTeams, lambda typed: Caption(tr("Teams"), typed.text[:80]))


class TournamentDesk(Panel[DeskModel]):
    """Enter teams, draw their seats, keep each table's clock and score, and hand out the rewards."""

    stores = (TOURNAMENTS, TYPED)

    def __init__(self) -> None:
        super().__init__(DeskModel(Browser()))
        self.browser = self.model.browser

    @property
    def results_now(self) -> list[dict[str, str | int | bool]]:
        """A row for each team of each finished game."""
        return result_rows(self.model.tournament)

    def html(self, model: DeskModel) -> Markup:
        if model.tab == PUBLIC:
            return public_view(model)
        names = {
            "teams": tr("Teams"),
            "ready": trc("of players", "Ready"),
            "draw": trc("of seats", "Draw"),
            "results": tr("Results"),
        }
        tabs = {tab: names.get(tab, tab) for tab in TABS}
        playing = bool(model.table and model.table.ledger and not model.table.ledger.over)
        return tag(
            "div",
            tag("div", choice(tr("Parts of the desk"), organiser.open_tab, tabs, model.tab), class_="tabs"),
            unreadable(self.browser, *self.stores),
            tag("div", model.news and _news(model.news), role="status", class_="done"),
            tag("div", _view(model), data_key="decision" if model.decision else model.tab),
            not (playing or model.decision) and _storage_controls(model),
            _running_clocks(model.tournament),
            class_="tournament",
        )

    def opened(self, model: DeskModel, fragment: str) -> DeskModel:
        model = self.stored(model, TOURNAMENTS.key(DESK))
        if public := in_public(model, fragment):
            return public
        playing = [t.slot for t in model.tournament.tables if t.ledger and not t.ledger.over]
        usual = playing[-1] if playing else "draw" if model.tournament.seed else "teams"
        tab = fragment if fragment in TABS else usual
        if tab in playing:
            fill_the_screen(model)
        model = replace(model, tab=tab, typed=_typed(self.browser))
        return self.linked(model, fragment) if fragment.startswith("code=") else model

    def linked(self, model: DeskModel, fragment: str) -> DeskModel:
        if public := in_public(model, fragment):
            return public
        if fragment.startswith("code="):
            try:
                return replace(model.at_rest(tab="ready"), sent=result_in(fragment))
            except Refusal as refusal:
                return replace(model.at_rest(tab="ready"), news=News(str(refusal)))
        return model.at_rest(tab=fragment or TABS[0]) if fragment in ("", *TABS) else model

    def stored(self, model: DeskModel, key: str) -> DeskModel:
        if key != TOURNAMENTS.key(DESK):
            return model
        new = model.at_rest(TOURNAMENTS.get(self.browser, DESK) or Tournament())
        return following(model, new) if model.tab == PUBLIC else new

    def changed(self, old: DeskModel, new: DeskModel) -> None:
        if new.tab == PUBLIC:
            self.browser.set_fragment(public_fragment(new))
            return
        tournament = new.tournament if new.tournament.teams else None
        if new.tournament is not old.tournament and tournament is not TOURNAMENTS.get(self.browser, DESK):
            TOURNAMENTS.put(self.browser, DESK, tournament)
        if new.typed not in (old.typed, _typed(self.browser)):
            TYPED.put(self.browser, "", TypedTeams(text=new.typed) if new.typed else None)
        if new.tab != old.tab and not new.sent:
            self.browser.set_fragment(new.tab)


def _typed(browser: Browser) -> str:
    typed = TYPED.get(browser)
    return typed.text.encode(errors="replace").decode() if typed else ""


def _bring_back(desk: DeskModel, id: str) -> DeskModel:
    """A backup's half-typed list is put in the bin too, if one is being typed here."""
    if not id.startswith(TYPED.key()):
        return copies.bring_back(desk, id)
    bring_back(desk, desk.browser, id)
    return replace(desk.at_rest(tab="teams"), typed=_typed(desk.browser))


def _view(desk: DeskModel) -> Markup:
    if desk.decision:
        return decision_view(desk, desk.decision)
    if desk.table:
        return table_view(desk, desk.table)
    return {"teams": teams_view, "ready": readiness_view, "draw": draw_view, "results": results_view}[
        desk.tab
    ](desk)


def _news(news: News) -> Markup | None:
    undo = news.before and button(tr("Undo that"), organiser.take_back)
    decline = news.unmoved and button(tr("Keep each team at its own time"), organiser.keep_slots)
    return row(tag("p", news.words), decline, undo) if news.words else None


def _running_clocks(tournament: Tournament) -> Markup:
    """The page keeps its server awake while it has one, whichever tab is open."""
    ends = (t.clock.until for t in tournament.tables if t.ledger and not t.ledger.over)
    return join(*(tag("span", data_until=round(until * 1000), hidden=True) for until in ends if until))


def _storage_controls(desk: DeskModel) -> Markup:
    empty = not desk.tournament.teams
    words = tr(
        "To score on two devices, save a copy after the draw and open it on the other one. "
        "Afterwards, open that scorer's copy here, and the two are merged."
    )
    clear = partial(organiser.ask, decision=Confirmation("clear"))
    copying = fold(
        tr("Share with another scorer, or start again"),
        tag("p", words),
        row(
            button(tr("Save a copy"), copies.save_copy, disabled=empty),
            upload(tr("Open a copy"), copies.open_copy),
            button(tr("Clear the desk…"), clear, disabled=empty),
        ),
        key="copies",
    )
    deleted = recently_deleted(desk.browser, TOURNAMENTS, action=_bring_back)
    return tag("div", copying, deleted, backup_controls(desk.browser), class_="storage", data_key="storage")
