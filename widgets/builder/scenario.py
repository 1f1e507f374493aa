"""The Scenario pane: objectives, areas, start zones, reinforcements and ship types of one's own."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.scenario.parts import ScenarioState
from searoom.core.shores import Side
from searoom.editing import scenario_rules
from searoom.editing.kinds import ShapeKind
from searoom.editing.land import SIDES
from searoom.editing.names import side_title
from searoom.editing.piece import Scenery
from searoom.editing.setup import amended
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.builder.details import Details
from searoom.widgets.builder.editor import Editor, Pane
from searoom.widgets.builder.model import Design, draw, selecting
from searoom.widgets.builder.objectives import ObjectivesPane
from searoom.widgets.builder.ship_types import ShipTypesPane
from searoom.widgets.toolkit.controls import aside, button, fold, menu, row, spread, toggle


class ScenarioRules(Pane):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.objectives, self.details, self.types = (
            ObjectivesPane(editor),
            Details(editor),
            ShipTypesPane(editor),
        )

    def strip(self, model: Design, place: Side | str) -> Design:
        if not place:
            return model
        side = next((side for side in SIDES if side == place), None)
        return self.edit(model, scenario_rules.with_strip(model.scenario, side))

    def area(self, model: Design, index: int) -> Design:
        return selecting(model, Scenery("area", index))

    def zone(self, model: Design, area: str, fleet: int) -> Design:
        return self.edit(model, scenario_rules.with_zone(model.scenario, fleet, area or None))

    def free(self, model: Design, on: bool) -> Design:
        return self.edit(model, amended(model.scenario, free_setup=on))

    def listed_fleet(self, model: Design, fleet: int) -> Design:
        return replace(model, listed_fleet=None if fleet == model.listed_fleet else fleet)

    def html(self, model: Design) -> Markup:
        state = scenario_rules.required_parts(model.scenario)
        return join(
            self.objectives.html(model),
            self._areas(state),
            self._set_up(state),
            bool(state.ships) and self._ships(model, state),
            tag(
                "section",
                fold(
                    tr("Ship types of your own ({count})", count=len(state.ship_types)),
                    self.types.html(model),
                    key="types",
                ),
            ),
        )

    def _areas(self, state: ScenarioState) -> Markup:
        areas = (
            button(
                area.name,
                partial(self.area, index=i),
                class_="chip",
                aria_label=tr("Select {area}", area=area.name),
            )
            for i, area in enumerate(state.areas)
        )
        places: dict[str, str] = {"": tr("Add an area…"), "middle": tr("In the middle")}
        places |= {side: tr("Along an edge: {side}", side=side_title(side)) for side in SIDES}
        drawn: dict[ShapeKind, str] = {"area": tr("Draw an area"), "shoal": tr("Draw a shoal")}
        return tag(
            "section",
            tag("h2", tr("Areas and shoals")),
            bool(state.areas) and row(*areas),
            tag("div", menu(tr("Add an area"), self.strip, places, ""), class_="offers"),
            spread(*(button(label, partial(draw, kind=kind)) for kind, label in drawn.items())),
        )

    def _set_up(self, state: ScenarioState) -> Markup:
        zones = {"": tr("its usual zone"), **{area.name: area.name for area in state.areas}}
        starts = (
            tag(
                "p",
                flag(i),
                tr(
                    "{fleet} starts in {zone}",
                    fleet=fleet.name,
                    zone=menu(
                        tr("Start zone of {fleet}", fleet=fleet.name),
                        partial(self.zone, fleet=i),
                        zones,
                        fleet.deploy_in or "",
                    ),
                ),
                class_="blanks",
            )
            for i, fleet in enumerate(state.fleets)
        )
        about = tr("For a real battle: any ships, any land, anywhere. The usual rules become advice.")
        return tag(
            "section",
            tag("h2", tr("Setting up")),
            *starts,
            toggle(tr("Free set-up"), self.free, state.free_setup),
            aside(about, " ", cite("S1.3")),
        )

    def _ships(self, model: Design, state: ScenarioState) -> Markup:
        fleets = (
            button(
                join(flag(i), fleet.name),
                partial(self.listed_fleet, fleet=i),
                aria_expanded=i == model.listed_fleet,
                aria_label=tr("The ships of {fleet}", fleet=fleet.name),
                class_="chip",
            )
            for i, fleet in enumerate(state.fleets)
        )
        ships = (
            tag("li", tag("b", name), self.details.of_ships(model, (ship.id,)), aria_label=name)
            for ship in state.ships
            if ship.fleet == model.listed_fleet and ship.status in ("afloat", "waiting")
            for name in [tr("{ship}", ship=model.scenario.game.ship_name(model.state, ship.id))]
        )
        waiting = sum(ship.status == "waiting" for ship in state.ships)
        about = (
            trn("{count} ship arrives later.", "{count} ships arrive later.", waiting)
            if waiting
            else tr("A ship may wait off the table until a later turn.")
        )
        return tag(
            "section",
            tag("h2", tr("Names and reinforcements")),
            aside(about, " ", tr("Choose a fleet, or tap a ship on the board."), " ", cite("S3.1")),
            row(*fleets),
            model.listed_fleet is not None and tag("ul", *ships, class_="roll-call"),
        )
