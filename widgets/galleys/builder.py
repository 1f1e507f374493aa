"""What the galleys add to the builder: fleets from the lists and the fleet builder, points and formations."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr, trn
from searoom.core.refusal import Refusal
from searoom.editing.names import edge_name
from searoom.editing.selection import fleet_of, ships_in
from searoom.games.galleys import deployment, editing
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.state import EDGES, State
from searoom.markup.readouts import flag, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.model import Design, select_fleet
from searoom.widgets.gallery import uploaded
from searoom.widgets.galleys.fleet_builder import alone, own_fleet, under_edition
from searoom.widgets.galleys.fleet_edits import list_titles, ready_fleet, with_fleet_from
from searoom.widgets.galleys.fleet_form import fleet_form
from searoom.widgets.galleys.fleet_lists import lists_form
from searoom.widgets.toolkit.actions import Upload, within
from searoom.widgets.toolkit.controls import (
    aside,
    button,
    fold,
    menu,
    number_field,
    row,
    spread,
    toggle,
    typed_number,
    upload,
)


class RostersPane(FleetsPane[State]):
    roll_label = template("Roll for land")

    def html(self, model: Design) -> Markup:
        if model.fleet is not None:
            return self._roster(model, model.fleet)
        count = len(model.state.fleets)
        with within(self.on_state):
            swap = bool(count) and row(button(tr("Swap edges"), editing.with_edges_swapped))
            title = tr("Fleet lists of your own ({count})", count=len(self.state(model).fleet_lists))
            lists = fold(title, lists_form(self.state(model)), key="lists")
        return join(
            *(self._fleet(model, index) for index in range(count)),
            count < len(EDGES)
            and tag(
                "section",
                tag("h2", tr("Add a fleet")),
                spread(self._offers(model, count, tr("Choose a fleet"))),
                data_key=count,
            ),
            aside(
                tr(
                    "Take a ready fleet and change its ships here. "
                    "Your own from the {fleet_builder} is in the menu too. A friend's comes as a file.",
                    fleet_builder=tag(
                        "a", tr("fleet builder"), href="galleys.ipynb#fig-fleetbuilder", target="_blank"
                    ),
                )
            ),
            swap,
            lists,
        )

    def beside_size(self, model: Design) -> Markup:
        with within(self.on_state):
            return number_field(tr("Points"), _limit, self.state(model).points)

    def under_size(self, model: Design) -> Markup:
        with within(self.on_state):
            return toggle(
                tr("Roll for more land when play begins"), _roll_later, self.state(model).roll_terrain
            )

    def for_selection(self, model: Design) -> Markup:
        ships = ships_in(model.selection)
        lift = bool(ships) and not model.state.turn and button(tr("Take off the table"), self.take_off)
        with within(self.on_state):
            formations = len(ships) > 1 and join(
                button(tr("Form line"), partial(editing.formed_up, ids=ships, formation="line")),
                button(tr("Form column"), partial(editing.formed_up, ids=ships, formation="column")),
            )
        return row(formations, lift) if formations or lift else Markup()

    def take_off(self, model: Design) -> Design:
        ships = ships_in(model.selection)
        after = self.on_state(model.with_selection(), partial(editing.taken_off, ships=ships))
        if any(model.state.ship(id).status == "waiting" for id in ships):
            self.browser.tell(
                tr("A ship that arrives later is off the table already. It keeps its turn and its place.")
            )
        return after

    def bring(self, model: Design, name: str, fleet: int) -> Design:
        """A list's ready fleet, or the one that the fleet builder keeps."""
        state = self.state(model)
        roster = ready_fleet(state, name) if name in state.lists else own_fleet(self.browser)
        return self._brought(model, fleet, roster) if name and roster else model

    def fleet_file(self, model: Design, file: Upload, fleet: int) -> Design:
        state = uploaded(file).state
        if not isinstance(state, State) or not state.fleets:
            raise Refusal(tr("{file} has no galley fleet in it.", file=file.name))
        return self._brought(model, fleet, editing.SETUP.afresh(state))

    def roster(self, model: Design, fleet: int | None) -> Design:
        self.browser.focus(".pane")
        return replace(model, fleet=fleet)

    def _brought(self, model: Design, index: int, roster: State) -> Design:
        state = _with_roster(self.state(model), index, roster)
        return self.edit(model.with_selection(), replace(model.scenario, state=state, steps=(), lesson=None))

    def _roster(self, model: Design, index: int) -> Markup:
        with within(self.on_state), within(partial(_joining, index=index)):
            form = fleet_form(self.state(model), index, points=False)
        done = button(tr("Done"), partial(self.roster, fleet=None), primary=True)
        return join(
            row(tag("h2", flag(index), model.state.fleets[index].name), done),
            _price_note(self.state(model), index),
            form,
        )

    def _fleet(self, model: Design, index: int) -> Markup:
        state = self.state(model)
        fleet, ships = state.fleets[index], len(state.ships_of(index))
        waiting = len(deployment.undeployed(state, index))
        cost = fleet_cost(state, index).total
        facts = [
            fleet.deploy_in or ("" if state.free_setup else tr("{edge}", edge=edge_name(fleet.edge))),
            trn("{count} ship", "{count} ships", ships),
            trn("{count} point", "{count} points", cost)
            if state.free_setup
            else tr("{spent} of {limit} points", spent=cost, limit=state.points),
        ]
        if waiting:
            facts.append(
                trn("{count} to place when play begins", "{count} to place when play begins", waiting)
            )
        with within(self.on_state):
            ways = (
                button(
                    tr("In line"), partial(editing.set_out, fleet=index, formation="line"), disabled=not ships
                ),
                button(
                    tr("In column"),
                    partial(editing.set_out, fleet=index, formation="column"),
                    disabled=not ships,
                ),
                not state.turn
                and button(tr("Place later"), partial(_deploy_later, fleet=index), disabled=not ships),
            )
        select = partial(select_fleet, fleet=index)
        return tag(
            "section",
            row(
                tag("div", tag("h2", flag(index), fleet.name), aside(" · ".join(filter(None, facts)))),
                button(tr("Select"), select, class_="quiet", disabled=not fleet_of(model.scenario, index)),
            ),
            _price_note(state, index),
            spread(*ways),
            spread(
                button(tr("Edit ships"), partial(self.roster, fleet=index)),
                self._offers(model, index, tr("Replace")),
            ),
            class_="galley-fleet",
            aria_label=tr("The fleet at {edge}", edge=edge_name(fleet.edge)),
            data_key=index,
        )

    def _offers(self, model: Design, index: int, label: str) -> Markup:
        own = own_fleet(self.browser)
        options = {
            "": f"{label}…",
            **({"own": tr("Yours: {fleet}", fleet=own.fleets[0].name)} if own else {}),
        }
        options |= list_titles(self.state(model))
        return join(
            tag("div", menu(label, partial(self.bring, fleet=index), options, ""), class_="offers"),
            upload(tr("From a file…"), partial(self.fleet_file, fleet=index)),
        )


def _price_note(state: State, index: int) -> Markup:
    here, there = fleet_cost(state, index).total, fleet_cost(under_edition(alone(state, index)), 0).total
    if here == there:
        return Markup()
    return verdict(
        tr(
            "This fleet costs {here} points on this board, and {there} in the fleet builder. "
            "The board has house rules or lists of its own: see Table, and the lists under Fleets.",
            here=here,
            there=there,
        )
    )


def _limit(state: State, text: str) -> State:
    return editing.with_points(state, round(typed_number(text, tr("The points"), 1, 9999)))


def _roll_later(state: State, on: bool) -> State:
    return replace(state, roll_terrain=on)


def _deploy_later(state: State, fleet: int) -> State:
    return editing.taken_off(state, [ship.id for ship in state.ships_of(fleet)])


def _joining(before: State, change: Callable[[State], State], index: int) -> State:
    """Ships bought for a fleet that is on the table join it there."""
    state = change(before)
    new = deployment.undeployed(state, index)
    placed = not deployment.undeployed(before, index)
    return deployment.set_out(state, new, spare=True) if new and placed else state


def _with_roster(state: State, index: int, roster: State) -> State:
    """In place of a fleet or as a new one, set out in line. The first may raise the board's points."""
    if not state.fleets and roster.points > state.points:
        state = editing.with_points(state, roster.points)
    state = with_fleet_from(
        state if index < len(state.fleets) else editing.with_new_fleet(state), index, roster
    )
    return editing.set_out(state, index, "line")
