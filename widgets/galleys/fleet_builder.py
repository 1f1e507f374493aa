"""The fleet builder: one fleet, kept in the reader's browser, with its roster as text and as a file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import game_for
from searoom.files.in_use import edition_for
from searoom.files.reading import Source, scenario_from
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.state import Fleet, State, table_for
from searoom.games.galleys.wording import roster
from searoom.markup.tags import tag
from searoom.widgets.gallery import uploaded
from searoom.widgets.galleys.fleet_edits import with_fleet_from, with_lists, worked_on
from searoom.widgets.galleys.fleet_form import fleet_form
from searoom.widgets.toolkit.actions import Upload, within
from searoom.widgets.toolkit.browser_link import Browser, file_name
from searoom.widgets.toolkit.controls import aside, button, fold, row, step_button, upload
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.kinds import FLEETS

_USUAL = "galleys/fleets/carthage"
_MOST_UNDOS = 50


def own_fleet(browser: Browser) -> State | None:
    """The reader's stored fleet, alone in a state."""
    with suppress(Refusal):
        return _first_fleet(stored) if (stored := FLEETS.get(browser, GAME.key)) else None
    return None


def alone(state: State, index: int) -> State:
    """One fleet, with the lists and ship types that its board offers, and by the book's rules."""
    empty = State((Fleet(""),), table=table_for(state.points), points=state.points)
    empty = replace(empty, fleet_lists=state.fleet_lists, ship_types=state.ship_types)
    ships = tuple(replace(ship, fleet=0) for ship in state.ships_of(index))
    return with_fleet_from(empty, 0, replace(state, fleets=(state.fleets[index],), ships=ships))


def under_edition(state: State) -> State:
    """With the rules and the lists of the reader's edition."""
    lent = _edition()
    return with_lists(replace(state, rules=lent.rules), dict(state.fleet_lists) | dict(lent.fleet_lists))


def _without_edition(state: State) -> State:
    """It keeps a lent list only if it could not be read without it."""
    lent, used = dict(_edition().fleet_lists), state.fleets[0].list
    own = {k: each for k, each in state.fleet_lists if k not in lent or (k == used and k not in LISTS)}
    return with_lists(replace(state, rules=State().rules, table=table_for(state.points)), own)


def _edition() -> State:
    edition = edition_for(GAME.key)
    return edition.state if edition and isinstance(edition.state, State) else State()


def _first_fleet(scenario: Scenario) -> State:
    if not isinstance(scenario.state, State) or not scenario.state.fleets:
        raise Refusal(tr("That file has no galley fleet in it."))
    return alone(scenario.state, 0)


class FleetDraft(NamedTuple):
    state: State
    earlier: tuple[State, ...] = ()
    given: bool = False
    """Whether a program gave this fleet. The reader's own then stays stored until this one is changed."""

    @property
    def ruled(self) -> State:
        return under_edition(self.state)


class FleetBuilder(Panel[FleetDraft]):
    """Buy a fleet from a list, starting from `source`, or else from the one that the reader last made."""

    stores = (FLEETS,)

    def __init__(self, source: Source | None = None) -> None:
        state = _first_fleet(scenario_from(_USUAL if source is None else source))
        super().__init__(FleetDraft(state, given=source is not None))

    @property
    def scenario_now(self) -> Scenario:
        with self.as_reader():
            return _scenario(self.model.ruled)

    def showing(self, source: Source) -> FleetDraft:
        """The model with this fleet in place of the one that is shown."""
        earlier = self.model.earlier if self.model.given else (*self.model.earlier, self.model.state)
        return FleetDraft(_first_fleet(scenario_from(source)), earlier, given=True)

    def html(self, model: FleetDraft) -> Markup:
        text = roster(model.ruled, 0)
        sheet = tag(
            "textarea", text, readonly=True, rows=text.count("\n") + 1, aria_label=tr("The fleet as text")
        )
        with within(self._edit):
            form = fleet_form(model.ruled, 0)
        return tag(
            "div",
            tag(
                "p",
                tag("b", tr("The fleet builder")),
                " ",
                tr("Choose a list to get a ready fleet. Then add, change or remove ships."),
                class_="caption",
            ),
            _pricing(),
            form,
            fold(
                tr("The fleet as text"),
                tag("div", sheet, tag("button", tr("Copy"), type="button", data_copy=True), class_="roster"),
                key="roster",
            ),
            row(
                button(tr("Download the fleet"), partial(self.download, kind="yaml"), primary=True),
                button(tr("Download as text"), partial(self.download, kind="txt")),
                upload(tr("Open a fleet"), self.open),
                step_button(tr("Undo"), self.undo, disabled=not model.earlier),
            ),
            unreadable(self.browser, FLEETS),
            recently_deleted(self.browser, FLEETS, restored=self.restored),
            backup_controls(self.browser),
            class_="card live-figure fleet-builder",
            role="group",
            aria_label=tr("The fleet builder"),
        )

    def opened(self, model: FleetDraft, fragment: str) -> FleetDraft:
        return self.stored(model, FLEETS.key(GAME.key))

    def stored(self, model: FleetDraft, key: str) -> FleetDraft:
        return model if model.given else self.restored(model, key)

    def restored(self, model: FleetDraft, key: str) -> FleetDraft:
        return FleetDraft(own_fleet(self.browser) or model.state, model.earlier)

    def open(self, model: FleetDraft, file: Upload) -> FleetDraft:
        return self._next_draft(model, _first_fleet(uploaded(file)))

    def undo(self, model: FleetDraft) -> FleetDraft:
        return self._keep(model, model.earlier[-1], model.earlier[:-1]) if model.earlier else model

    def download(self, model: FleetDraft, kind: str) -> FleetDraft:
        text = roster(model.ruled, 0) if kind == "txt" else dumps(_scenario(model.ruled))
        self.browser.download(file_name(model.state.fleets[0].name or "fleet", f".{kind}"), text)
        return model

    def _edit(self, model: FleetDraft, change: Callable[[State], State]) -> FleetDraft:
        return self._next_draft(model, _without_edition(change(model.ruled)))

    def _next_draft(self, model: FleetDraft, state: State) -> FleetDraft:
        # Undo ends with the page, so work that one tap would wipe goes to the bin.
        lost = set(model.state.ships) - set(state.ships)
        if not model.given and worked_on(model.ruled, 0) and len(lost) > max(2, len(model.state.ships) // 2):
            FLEETS.discard(self.browser, GAME.key, _scenario(model.state))
        return self._keep(model, state, (*model.earlier, model.state)[-_MOST_UNDOS:])

    def _keep(self, model: FleetDraft, state: State, earlier: tuple[State, ...]) -> FleetDraft:
        own = own_fleet(self.browser) if model.given else None
        if own and own not in (state, model.state):
            FLEETS.discard(self.browser, GAME.key, _scenario(own))
        FLEETS.put(self.browser, GAME.key, _scenario(state))
        return FleetDraft(state, earlier)


def _scenario(state: State) -> Scenario:
    return Scenario(game_for(GAME.key), state, name=state.fleets[0].name)


def _pricing() -> Markup:
    edition = edition_for(GAME.key)
    if edition is None:
        return Markup()
    name = edition.name or tr("your edition")
    return aside(tr("The lists and prices are those of {edition}.", edition=name))
