"""The desk itself: its tabs, and keeping everything in the browser."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import stored
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import organiser
from searoom.widgets.amiraux.tournament.entrants import draw_view, teams_view
from searoom.widgets.amiraux.tournament.model import TABS, DeskModel
from searoom.widgets.amiraux.tournament.scorer import fill_the_screen
from searoom.widgets.amiraux.tournament.scores import results_view
from searoom.widgets.amiraux.tournament.table import table_view
from searoom.widgets.browser_link import Browser, Visit
from searoom.widgets.controls import button, choice, fold, row, upload
from searoom.widgets.panel import Panel

KEY = "tournament/desk"
SET_ASIDE = "tournament/unreadable"


class TournamentDesk(Panel[DeskModel]):
    """Enter teams, draw their seats, keep each table's clock and score, and hand out the rewards."""

    remembers = (KEY,)

    def __init__(self) -> None:
        super().__init__(DeskModel(Browser()))
        self.browser = self.model.browser
        self._saved = self.model.tournament
        """What the browser is known to hold, so that two tabs do not echo each other for ever."""

    def html(self, model: DeskModel) -> Markup:
        views = {"teams": teams_view, "draw": draw_view, "results": results_view}
        view = table_view(model, model.table) if model.table else views[model.tab](model.tournament)
        undo = model.before is not None and button("Take it back", organiser.take_back)
        return tag(
            "div",
            tag("div", choice("Parts of the desk", organiser.open_tab, TABS, model.tab), class_="tabs"),
            model.unreadable and _unreadable(model.unreadable[1]),
            tag("div", bool(model.news) and row(tag("p", model.news), undo), role="status", class_="done"),
            tag("div", view, data_key=model.tab),
            not model.table and _keeping(),
            class_="tournament",
        )

    def opened(self, model: DeskModel, visit: Visit) -> DeskModel:
        model = self.stored(model, KEY, visit.stored.get(KEY))
        playing = [t.slot for t in model.tournament.tables if t.ledger and not t.ledger.over]
        usual = playing[-1] if playing else "draw" if model.tournament.seed else "teams"
        tab = visit.fragment if visit.fragment in TABS else usual
        if tab in playing:
            fill_the_screen(model)
        return replace(model, tab=tab)

    def linked(self, model: DeskModel, fragment: str) -> DeskModel:
        return replace(model, tab=fragment, question=None) if fragment in TABS else model

    def stored(self, model: DeskModel, key: str, text: str | None) -> DeskModel:
        if key != KEY or not isinstance(text, str):
            return model
        try:
            self._saved = stored.loads(text)
        except Refusal as trouble:
            self.browser.store(SET_ASIDE, text)
            return replace(model, unreadable=(text, str(trouble)))
        return DeskModel(self.browser, self._saved, model.tab)

    def changed(self, old: DeskModel, new: DeskModel) -> None:
        if new.tournament is not self._saved:
            self.browser.store(KEY, stored.dumps(new.tournament))
            self._saved = new.tournament
        if new.tab != old.tab:
            self.browser.set_fragment(new.tab)


def _unreadable(cause: str) -> Markup:
    words = f"The tournament that this browser kept could not be opened. {cause}"
    return join(verdict(words, "warn"), row(button("Download what was kept", organiser.download_unreadable)))


def _keeping() -> Markup:
    return fold(
        "Save a copy, or start afresh",
        tag("p", "Everything is kept in this browser as you go. A copy can be opened on another device."),
        row(
            button("Save a copy", organiser.save_copy),
            upload("Open a copy", organiser.open_copy),
            button("Clear the desk", organiser.start_afresh),
        ),
        key="keeping",
    )
