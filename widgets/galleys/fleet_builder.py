"""The fleet builder: one fleet, kept in the reader's browser, with its roster as text and as a file."""

import re
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.refusal import Refusal
from searoom.files.reading import Source, Unreadable, loads, scenario_from
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.state import Fleet, State, table_for
from searoom.games.galleys.wording import roster
from searoom.markup.tags import tag
from searoom.widgets.actions import Upload
from searoom.widgets.browser_link import Visit
from searoom.widgets.controls import button, fold, row, yaml_upload
from searoom.widgets.galleys.fleet_edits import edited, with_fleet_from
from searoom.widgets.galleys.fleet_form import fleet_form
from searoom.widgets.house import Rulings, read_rulings, storage_key, under
from searoom.widgets.panel import Panel

FLEET_KEY = "fleet/galleys"
_MOST_UNDOS = 50
_CAPTION = "Choose a list, and make its ready fleet your own. This browser keeps your work."


def kept_fleet(text: str | None) -> State | None:
    """The fleet that is stored under FLEET_KEY, alone in a state; None if there is none that can be read."""
    with suppress(Unreadable, Refusal):
        return _alone(loads(text)) if text else None
    return None


def _alone(scenario: Scenario) -> State:
    if scenario.game is not GAME or not scenario.state.fleets:
        raise Refusal("That file has no galley fleet in it.")
    points = scenario.state.points
    return with_fleet_from(State((Fleet(""),), table=table_for(points), points=points), 0, scenario.state)


class Draft(NamedTuple):
    state: State
    earlier: tuple[State, ...] = ()
    rulings: Rulings = MappingProxyType({})

    @property
    def ruled(self) -> State:
        return under(self.state, self.rulings)


class FleetBuilder(Panel[Draft]):
    """Buy a fleet from a list. `source` is the file or shipped fleet that a new reader starts from."""

    remembers = (FLEET_KEY, storage_key(GAME))

    def __init__(self, source: Source = "galleys/fleets/carthage") -> None:
        super().__init__(Draft(_alone(scenario_from(source))))

    def html(self, model: Draft) -> Markup:
        text = roster(model.ruled, 0)
        sheet = tag("textarea", text, readonly=True, rows=text.count("\n") + 1, aria_label="The roster")
        return tag(
            "div",
            tag("p", tag("b", "The fleet builder"), " ", _CAPTION, class_="caption"),
            fleet_form(model.ruled, 0),
            fold(
                "The roster as text",
                tag("div", sheet, tag("button", "Copy", type="button", data_copy=True), class_="roster"),
                key="roster",
            ),
            row(
                button("Download the fleet", "download", "yaml", primary=True),
                button("Download the roster", "download", "txt"),
                yaml_upload("Open a fleet", "open"),
                button("Undo", "undo", disabled=not model.earlier),
            ),
            class_="card live-figure fleet-builder",
            role="group",
            aria_label="The fleet builder",
        )

    def opened(self, model: Draft, visit: Visit) -> Draft:
        for key in self.remembers:
            model = self.stored(model, key, visit.stored.get(key))
        return model

    def stored(self, model: Draft, key: str, text: str | None) -> Draft:
        if key != FLEET_KEY:
            return model._replace(rulings=read_rulings(GAME, text))
        return model._replace(state=kept_fleet(text) or model.state)

    def do_fleet(self, model: Draft, sent: str) -> Draft:
        return self._next_draft(model, edited(model.state, sent))

    def do_open(self, model: Draft, file: Upload) -> Draft:
        try:
            return self._next_draft(model, _alone(loads(file.content, file.name)))
        except Unreadable as error:
            raise Refusal(str(error)) from None

    def do_undo(self, model: Draft, _: str) -> Draft:
        return self._keep(model, model.earlier[-1], model.earlier[:-1]) if model.earlier else model

    def do_download(self, model: Draft, kind: str) -> Draft:
        name = "-".join(re.findall(r"\w+", model.state.fleets[0].name.lower())) or "fleet"
        if kind == "txt":
            self.browser.download(f"{name}.txt", roster(model.ruled, 0))
        else:
            self.browser.download(f"{name}.yaml", _file(model.ruled))
        return model

    def _next_draft(self, model: Draft, state: State) -> Draft:
        state = replace(state, table=table_for(state.points))
        return self._keep(model, state, (*model.earlier, model.state)[-_MOST_UNDOS:])

    def _keep(self, model: Draft, state: State, earlier: tuple[State, ...]) -> Draft:
        self.browser.store(FLEET_KEY, _file(state))
        return model._replace(state=state, earlier=earlier)


def _file(state: State) -> str:
    return dumps(Scenario(GAME, state, name=state.fleets[0].name))
