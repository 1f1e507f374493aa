"""The desk itself: its tabs, the organiser's actions, and keeping everything in the browser."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from searoom.core.events import counted
from searoom.core.palette import fleet_colours
from searoom.core.refusal import Refusal
from searoom.files.limits import MOST_BYTES
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.results import results_csv
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament
from searoom.games.amiraux.tournament.teams import Team, read_teams
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.actions import Upload
from searoom.widgets.amiraux.tournament.entrants import draw_view, teams_view
from searoom.widgets.amiraux.tournament.model import Desk
from searoom.widgets.amiraux.tournament.scorer import Scorer
from searoom.widgets.amiraux.tournament.scores import results_view
from searoom.widgets.amiraux.tournament.table import table_view
from searoom.widgets.browser_link import Visit
from searoom.widgets.controls import button, choice, fold, row, upload
from searoom.widgets.panel import Message

KEY = "tournament/desk"
SET_ASIDE = "tournament/unreadable"
_TABS = {"teams": "Teams", "draw": "Draw", **{slot: slot for slot in SLOTS}, "results": "Results"}


class TournamentDesk(Scorer):
    """Enter teams, draw their seats, keep each table's clock and score, and hand out the rewards."""

    remembers = (KEY,)

    def __init__(self) -> None:
        super().__init__(Desk())
        self._kept = self.model.tournament
        """What the browser is known to hold, so that two tabs do not echo each other for ever."""

    def html(self, model: Desk) -> Markup:
        views = {"teams": teams_view, "draw": draw_view, "results": results_view}
        view = table_view(model, model.table) if model.table else views[model.tab](model.tournament)
        undo = model.before is not None and button("Take it back", "take_back")
        return tag(
            "div",
            tag("div", choice("Parts of the desk", "tab", _TABS, model.tab), class_="tabs"),
            model.unreadable and _unreadable(model.unreadable[1]),
            tag("div", bool(model.news) and row(tag("p", model.news), undo), role="status", class_="done"),
            tag("div", view, data_key=model.tab),
            not model.table and _keeping(),
            class_="tournament",
        )

    def opened(self, model: Desk, visit: Visit) -> Desk:
        model = self.stored(model, KEY, visit.stored.get(KEY))
        playing = [t.slot for t in model.tournament.tables if t.ledger and not t.ledger.over]
        usual = playing[-1] if playing else "draw" if model.tournament.seed else "teams"
        tab = visit.fragment if visit.fragment in _TABS else usual
        if tab in playing:
            self._fill_the_screen()
        return replace(model, tab=tab)

    def linked(self, model: Desk, fragment: str) -> Desk:
        return replace(model, tab=fragment, slip=None) if fragment in _TABS else model

    def stored(self, model: Desk, key: str, text: str | None) -> Desk:
        if key != KEY or not isinstance(text, str):
            return model
        try:
            self._kept = stored.loads(text)
        except Refusal as trouble:
            self.browser.store(SET_ASIDE, text)
            return replace(model, unreadable=(text, str(trouble)))
        return Desk(self._kept, model.tab)

    def changed(self, old: Desk, new: Desk) -> None:
        if new.tournament is not self._kept:
            self.browser.store(KEY, stored.dumps(new.tournament))
            self._kept = new.tournament
        if new.tab != old.tab:
            self.browser.set_fragment(new.tab)

    def do_tab(self, desk: Desk, tab: str) -> Desk:
        return replace(self.linked(desk, tab), news="", before=None)

    def do_add_teams(self, desk: Desk, form: Mapping[str, str]) -> Desk:
        return self._add(desk, form["teams"])

    def do_upload_teams(self, desk: Desk, file: Upload) -> Desk:
        return self._add(desk, file.content)

    def do_one_game(self, desk: Desk, count: str) -> Desk:
        teams = [Team(fleet_colours(fleet).name) for fleet in range(int(count))]
        drawn = seating.draw(seating.enter(Tournament(), teams), _fresh_seed())
        # Each colour keeps its own pennant.
        table = replace(drawn.tables[0], teams=tuple(team.name for team in teams))
        return Desk(drawn.with_table(table), table.slot)

    def do_draw(self, desk: Desk, form: Mapping[str, str]) -> Desk:
        drawn = seating.draw(desk.tournament, form["seed"].strip() or _fresh_seed())
        return self._did(desk, drawn, "The lot is drawn.")

    def do_withdraw(self, desk: Desk, name: str) -> Desk:
        return self._reseated(desk, seating.withdraw(desk.tournament, name), f"Removed {name}.")

    def do_default(self, desk: Desk, name: str) -> Desk:
        return self._reseated(desk, seating.default(desk.tournament, name), f"{name}: lost by default.")

    def do_readmit(self, desk: Desk, name: str) -> Desk:
        return self._reseated(desk, seating.readmit(desk.tournament, name), f"{name}: back in.")

    def do_abandon(self, desk: Desk, _: str) -> Desk:
        if desk.table is None:
            return desk
        cleared = desk.tournament.with_table(replace(desk.table, ledger=None, clock=Clock()))
        return self._did(desk, cleared, f"The {desk.tab} game is abandoned.")

    def do_start_afresh(self, desk: Desk, _: str) -> Desk:
        return self._did(replace(desk, tab="teams"), Tournament(), "The desk is cleared.")

    def do_open_copy(self, desk: Desk, file: Upload) -> Desk:
        opened = stored.loads(file.content)
        return self._did(
            replace(desk, tab="draw" if opened.seed else "teams"), opened, f"Opened {file.name}."
        )

    def do_take_back(self, desk: Desk, _: str) -> Desk:
        return Desk(desk.before, desk.tab, news="Taken back.") if desk.before else desk

    def do_save_copy(self, desk: Desk, _: str) -> Desk:
        self.browser.download("tournament.json", stored.dumps(desk.tournament))
        return desk

    def do_download_results(self, desk: Desk, _: str) -> Desk:
        self.browser.download("tournament-results.csv", results_csv(desk.tournament))
        return desk

    def do_download_unreadable(self, desk: Desk, _: str) -> Desk:
        if desk.unreadable:
            self.browser.download("tournament-unreadable.json", desk.unreadable[0].encode(errors="replace"))
        return replace(desk, unreadable=None)

    def _next(self, model: Desk, message: Message, buffers: Sequence[bytes]) -> Desk:
        try:
            return super()._next(model, message, buffers)
        except Refusal as trouble:
            raise Refusal(str(trouble)) from None

    def _add(self, desk: Desk, source: str | bytes) -> Desk:
        teams, notes = read_teams(source)
        entered = seating.enter(desk.tournament, teams)
        new = len(entered.teams) - len(desk.tournament.teams)
        known = [f"{counted(len(teams) - new, 'team')} had already entered."] * (new < len(teams))
        return self._reseated(desk, entered, " ".join([f"Added {counted(new, 'team')}.", *known, *notes]))

    def _reseated(self, desk: Desk, tournament: Tournament, news: str) -> Desk:
        """Name every team that has to be told of a new slot."""
        moves = [
            f"{name} now plays at {table.slot}."
            for table, old in zip(tournament.tables, desk.tournament.tables, strict=True)
            for name in table.teams
            if name not in old.teams
        ]
        return self._did(desk, tournament, " ".join([news, *moves]))

    def _did(self, desk: Desk, tournament: Tournament, news: str) -> Desk:
        self.browser.focus(".done")
        return replace(desk, tournament=tournament, slip=None, news=news, before=desk.tournament)


def _fresh_seed() -> str:
    return f"{secrets.randbelow(1_000_000):06}"


def _unreadable(cause: str) -> Markup:
    words = f"The tournament that this browser kept could not be opened. {cause}"
    return join(verdict(words, "warn"), row(button("Download what was kept", "download_unreadable")))


def _keeping() -> Markup:
    return fold(
        "Save a copy, or start afresh",
        tag("p", "Everything is kept in this browser as you go. A copy can be opened on another device."),
        row(
            button("Save a copy", "save_copy"),
            upload("Open a copy", "open_copy", ".json,application/json", MOST_BYTES),
            button("Clear the desk", "start_afresh"),
        ),
        key="keeping",
    )
