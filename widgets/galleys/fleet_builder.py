"""The fleet builder: one fleet, kept in the reader's browser, with its roster as text and as a file."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import game_for
from searoom.files.reading import Source, loads, scenario_from
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.state import Fleet, State, table_for
from searoom.games.galleys.wording import roster
from searoom.markup.tags import tag
from searoom.widgets.actions import Upload, within
from searoom.widgets.browser_link import Visit
from searoom.widgets.controls import button, fold, row, step_button, upload
from searoom.widgets.galleys.fleet_edits import with_fleet_from, worked_on
from searoom.widgets.galleys.fleet_form import fleet_form
from searoom.widgets.house import Rulings, read_rulings, storage_key, under
from searoom.widgets.keeping import discard, kept_here, recently_deleted
from searoom.widgets.panel import Panel

FLEET_KEY = "fleet/galleys"
_MOST_UNDOS = 50


def kept_fleet(text: str | None) -> State | None:
    """The fleet that is stored under FLEET_KEY, alone in a state; None if there is none that can be read."""
    with suppress(Refusal):
        return _alone(loads(text)) if text else None
    return None


def _alone(scenario: Scenario) -> State:
    if not isinstance(scenario.state, State) or not scenario.state.fleets:
        raise Refusal(tr("That file has no galley fleet in it."))
    points = scenario.state.points
    return with_fleet_from(State((Fleet(""),), table=table_for(points), points=points), 0, scenario.state)


class FleetDraft(NamedTuple):
    state: State
    earlier: tuple[State, ...] = ()
    rulings: Rulings = MappingProxyType({})

    @property
    def ruled(self) -> State:
        return under(self.state, self.rulings)


class FleetBuilder(Panel[FleetDraft]):
    """Buy a fleet from a list. `source` is the file or shipped fleet that a new reader starts from."""

    remembers = (FLEET_KEY, storage_key(GAME))

    def __init__(self, source: Source = "galleys/fleets/carthage") -> None:
        super().__init__(FleetDraft(_alone(scenario_from(source))))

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
            recently_deleted(self.browser, FLEET_KEY, self.stored),
            kept_here(self.browser),
            class_="card live-figure fleet-builder",
            role="group",
            aria_label=tr("The fleet builder"),
        )

    def opened(self, model: FleetDraft, visit: Visit) -> FleetDraft:
        for key in self.remembers:
            model = self.stored(model, key, visit.stored.get(key))
        return model

    def stored(self, model: FleetDraft, key: str, text: str | None) -> FleetDraft:
        if key != FLEET_KEY:
            return model._replace(rulings=read_rulings(GAME, text))
        return model._replace(state=kept_fleet(text) or model.state)

    def open(self, model: FleetDraft, file: Upload) -> FleetDraft:
        return self._next_draft(model, _alone(loads(file.content, file.name)))

    def undo(self, model: FleetDraft) -> FleetDraft:
        return self._keep(model, model.earlier[-1], model.earlier[:-1]) if model.earlier else model

    def download(self, model: FleetDraft, kind: str) -> FleetDraft:
        name = "-".join(re.findall(r"\w+", model.state.fleets[0].name.lower())) or "fleet"
        if kind == "txt":
            self.browser.download(f"{name}.txt", roster(model.ruled, 0))
        else:
            self.browser.download(f"{name}.yaml", _file(model.ruled))
        return model

    def _edit(self, model: FleetDraft, change: Callable[[State], State]) -> FleetDraft:
        return self._next_draft(model, change(model.state))

    def _next_draft(self, model: FleetDraft, state: State) -> FleetDraft:
        state, old = replace(state, table=table_for(state.points)), model.state
        # Undo ends with the page, so work that one tap would wipe goes to the bin.
        if worked_on(old, 0) and len(set(old.ships) - set(state.ships)) > max(2, len(old.ships) // 2):
            discard(self.browser, FLEET_KEY, old.fleets[0].name, _file(old))
        return self._keep(model, state, (*model.earlier, model.state)[-_MOST_UNDOS:])

    def _keep(self, model: FleetDraft, state: State, earlier: tuple[State, ...]) -> FleetDraft:
        self.browser.store(FLEET_KEY, _file(state))
        return model._replace(state=state, earlier=earlier)


def _file(state: State) -> str:
    return dumps(Scenario(game_for(GAME.key), state, name=state.fleets[0].name))
