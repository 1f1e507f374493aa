"""The Fleets pane: Amiraux's standard layouts, or galley fleets from the lists and the fleet builder."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.events import counted
from searoom.core.refusal import Refusal
from searoom.editing.overall import with_points
from searoom.editing.selection import fleet_of
from searoom.editing.setup import amended
from searoom.files.reading import loads
from searoom.games.amiraux import editing as amiraux
from searoom.games.amiraux.layouts import SEATS
from searoom.games.galleys import deployment
from searoom.games.galleys import editing as galleys
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.state import EDGES, State
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.actions import Upload
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.workbench import Workbench
from searoom.widgets.controls import button, choice, menu, row, text_field, yaml_upload
from searoom.widgets.galleys.fleet_builder import FLEET_KEY, kept_fleet
from searoom.widgets.galleys.fleet_edits import MOST_NAME, edited, ready_fleet, with_fleet_from
from searoom.widgets.galleys.fleet_form import fleet_form


class Fleets(Workbench):
    def do_layout(self, model: Desk, count: str) -> Desk:
        state = amiraux.with_layout(model.state, int(count))
        return self.edit(model.picking(), replace(model.scenario, state=state))

    def do_name_fleet(self, model: Desk, sent: str) -> Desk:
        index, _, typed = sent.partition(":")
        fleets = list(model.state.fleets)
        fleet = fleets[int(index)]
        fleets[int(index)] = replace(fleet, name=typed[:MOST_NAME].strip() or fleet.name)
        return self.edit(model, amended(model.scenario, fleets=tuple(fleets)))

    def do_bring(self, model: Desk, sent: str) -> Desk:
        """A list's ready fleet, or the one that the fleet builder keeps."""
        place, _, name = sent.partition(":")
        roster = ready_fleet(name) if name in LISTS else name and kept_fleet(model.stored.get(FLEET_KEY))
        return self._brought(model, int(place), roster) if isinstance(roster, State) else model

    # An upload says nothing but its file, so each fleet has an action of its own.
    def do_fleet_file_0(self, model: Desk, file: Upload) -> Desk:
        return self._brought(model, 0, _roster_in(file))

    def do_fleet_file_1(self, model: Desk, file: Upload) -> Desk:
        return self._brought(model, 1, _roster_in(file))

    def do_set_out(self, model: Desk, sent: str) -> Desk:
        fleet, _, how = sent.partition(":")
        if how == "later":
            state = galleys.lifted(model.state, [ship.id for ship in model.state.ships_of(int(fleet))])
        else:
            state = galleys.set_out(model.state, int(fleet), "line" if how == "line" else "column")
        return self._with(model, state)

    def do_swap(self, model: Desk, _: str) -> Desk:
        return self._with(model, galleys.with_edges_swapped(model.state))

    def do_roster(self, model: Desk, fleet: str) -> Desk:
        self.browser.focus(".pane")
        return model.but(fleet=int(fleet) if fleet else None)

    def do_fleet(self, model: Desk, sent: str) -> Desk:
        """Ships bought for a fleet that is on the table join it there."""
        state, index = edited(model.state, sent), int(sent.partition(":")[0])
        waiting = set(deployment.undeployed(model.state, index))
        new = [ship for ship in deployment.undeployed(state, index) if ship not in waiting]
        return self._with(model, deployment.set_out(state, new) if new and not waiting else state)

    def _brought(self, desk: Desk, index: int, roster: State) -> Desk:
        """In place of a fleet or as a new one, set out in line. The first may raise the board's points."""
        scenario = desk.scenario
        if not desk.state.fleets and roster.points > desk.state.points:
            scenario = with_points(scenario, roster.points)
        state = scenario.state if index < len(desk.state.fleets) else galleys.with_new_fleet(scenario.state)
        state = with_fleet_from(state, index, roster)
        if len({fleet.name for fleet in state.fleets}) < len(state.fleets):
            state = edited(state, f"{index}:name:{state.fleets[index].name} ({state.fleets[index].edge})")
        return self._with(desk.picking(), galleys.set_out(state, index, "line"))

    def _with(self, desk: Desk, state: State) -> Desk:
        return self.edit(desk, replace(desk.scenario, state=state))


def _roster_in(file: Upload) -> State:
    state = loads(file.content, file.name).state
    if not isinstance(state, State) or not state.fleets:
        raise Refusal(f"{file.name} has no galley fleet in it.")
    return galleys.afresh(state)


def fleets_pane(desk: Desk) -> Markup:
    if desk.scenario.game.key == "amiraux":
        return _layouts(desk)
    if desk.fleet is not None:
        name = desk.state.fleets[desk.fleet].name
        heading = tag("h2", flag(desk.fleet), name)
        return join(
            row(heading, button("Done", "roster", "", primary=True)),
            fleet_form(desk.state, desk.fleet, points=False),
        )
    count = len(desk.state.fleets)
    return join(
        *(_galley_fleet(desk, index) for index in range(count)),
        count < len(EDGES)
        and tag(
            "section",
            tag("h2", "Add a fleet"),
            tag("div", _offers(desk, count, "Choose a fleet"), class_="controls spread"),
            data_key=count,
        ),
        tag(
            "p",
            "Take a ready fleet and change its ships here, or bring one from the ",
            tag("a", "fleet builder", href="galleys.ipynb#fig-fleetbuilder", target="_blank"),
            ": yours is in the menu, and a friend's comes as a file.",
            class_="aside",
        ),
        bool(count) and row(button("Swap edges", "swap")),
    )


def _layouts(desk: Desk) -> Markup:
    counts = {str(count): f"{count} fleets" for count in SEATS}
    fleets = (
        tag(
            "div",
            flag(i),
            text_field(f"Name of fleet {i + 1}", "name_fleet", fleet.name, data_value=i, maxlength=MOST_NAME),
            button("Select", "select_fleet", i, aria_label=f"Select {fleet.name}"),
            class_="controls named-fleet",
        )
        for i, fleet in enumerate(desk.state.fleets)
    )
    return join(
        tag("h2", "Standard layouts"),
        choice("Layout", "layout", counts, str(amiraux.standard_count(desk.state))),
        tag("p", "A layout seats every fleet afresh. Land and treasure stay. ", cite("A2.4"), class_="aside"),
        *fleets,
    )


def _galley_fleet(desk: Desk, index: int) -> Markup:
    state, fleet = desk.state, desk.state.fleets[index]
    ships, waiting = len(state.ships_of(index)), len(deployment.undeployed(state, index))
    facts = [f"{fleet.edge.title()} edge", counted(ships, "ship")]
    facts += [f"{fleet_cost(state, index).total} of {state.points} points"]
    facts += [f"{waiting} to deploy in play"] * bool(waiting)
    ways = {"line": "In line", "column": "In column"} | ({} if state.turn else {"later": "Deploy in play"})
    return tag(
        "section",
        row(
            tag("div", tag("h2", flag(index), fleet.name), tag("p", " · ".join(facts), class_="aside")),
            button(
                "Select", "select_fleet", index, class_="quiet", disabled=not fleet_of(desk.scenario, index)
            ),
        ),
        tag(
            "div",
            *(button(label, "set_out", f"{index}:{how}", disabled=not ships) for how, label in ways.items()),
            class_="controls spread",
        ),
        tag(
            "div",
            button("Ships…", "roster", index),
            _offers(desk, index, "Replace"),
            class_="controls spread",
        ),
        class_="galley-fleet",
        aria_label=f"The {fleet.edge} fleet",
        data_key=index,
    )


def _offers(desk: Desk, index: int, label: str) -> Markup:
    own = kept_fleet(desk.stored.get(FLEET_KEY))
    options = {"": f"{label}…", **({"own": f"Yours: {own.fleets[0].name}"} if own else {})}
    options |= {key: fleet_list.title for key, fleet_list in LISTS.items()}
    return join(
        tag("div", menu(label, "bring", options, "", data_value=index), class_="offers"),
        yaml_upload("From a file…", f"fleet_file_{index}"),
    )
