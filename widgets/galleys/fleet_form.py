"""One fleet of a state as a form. Its controls act on the state: draw it `within` a method that has one."""

from functools import partial

from markupsafe import Markup

from searoom.core.events import Fault
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.games.galleys.fleets import fleet_cost, fleet_faults, grades_open, may_lead, ship_cost
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import COMMANDS, LEADER_POINTS
from searoom.games.galleys.names import short_name, shown_id, type_name
from searoom.games.galleys.printouts.names import command_name, mission_name
from searoom.games.galleys.state import Mission, Ship, State
from searoom.games.galleys.types import TRANSPORT, TYPES
from searoom.games.galleys.victory import ship_vd, standing
from searoom.games.galleys.wording.phrases import signed
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.galleys import fleet_edits as edits
from searoom.widgets.galleys.fleet_edits import MOST_MARINES, MOST_NAME
from searoom.widgets.toolkit.controls import (
    button,
    choice,
    menu,
    number_field,
    row,
    step_button,
    stepper,
    text_field,
)

_MISSIONS: tuple[Mission | None, ...] = (None, "escort", "repression")
_COSTS = {
    "ship": template("Ships: {points}"),
    "grade": template("Grades: {points}"),
    "marines": template("Marines: {points}"),
    "leader": template("Leader: {points}"),
    "command": template("Command: {points}"),
}


def fleet_form(state: State, index: int, *, points: bool = True) -> Markup:
    """Without `points`, the limit is left for the page around it to set."""
    faults = fleet_faults(state, index)
    blamed = {ship for fault in faults for ship in fault.ships}
    ships = (_ship(state, ship, ship.id in blamed) for ship in state.ships_of(index))
    return tag(
        "div",
        tag("div", _navy(state, index, points), _leadership(state, index), _shipyard(state, index)),
        tag("div", tag("p", tr("Your ships"), class_="kicker"), tag("ul", *ships, class_="fleet-ships")),
        fleet_summary(state, index, faults),
        class_="fleet-form",
        data_key=f"fleet-{index}",
    )


def fleet_summary(state: State, index: int, faults: list[Fault]) -> Markup:
    """The itemised cost, the break point, and whatever is wrong."""
    cost, worth = fleet_cost(state, index), standing(state, index)
    paid = {name: sum(t.value for t in cost.terms if t.kind == kind) for kind, name in _COSTS.items()}
    items = " · ".join(tr(name, points=str(n).replace("-", "−")) for name, n in paid.items() if n)
    spent = tag("i", style=f"width: {max(0, min(1, cost.total / state.points)):.1%}")
    warnings = (verdict(GAME.say(state, fault), "warn", fault.rule) for fault in faults)
    return tag(
        "div",
        tag(
            "p",
            tag("b", tr("{spent} of {limit} points", spent=cost.total, limit=state.points)),
            " ",
            tag(
                "span",
                tr(
                    "Worth {worth} VD. Beaten once it loses {limit}.", worth=worth.vd, limit=worth.break_point
                ),
            ),
            class_="fleet-totals",
        ),
        tag("div", spent, class_=["gauge", cost.total > state.points and "over"]),
        tag("p", tag("small", items)),
        tag(
            "div",
            join(*warnings) or verdict(tr("This fleet is legal."), "good"),
            class_="fleet-faults",
            tabindex=0,
        ),
        class_="fleet-summary",
        role="status",
        data_key="summary",
    )


def _navy(state: State, index: int, points: bool) -> Markup:
    fleet = state.fleets[index]
    lists = {
        **({} if fleet.list else {"": tr("Choose a list")}),
        **edits.list_titles(state),
    }
    return join(
        row(
            menu(tr("List"), partial(edits.with_list, index=index), lists, fleet.list or ""),
            points and number_field(tr("Points limit"), edits.points_limit, state.points),
        ),
        row(
            text_field(
                tr("Fleet's name"), partial(edits.with_name, index=index), fleet.name, maxlength=MOST_NAME
            )
        ),
        row(
            fleet.list
            and button(tr("Use ready fleet"), partial(edits.ready, index=index, fleet_list=fleet.list)),
            button(
                tr("Remove all ships"),
                partial(edits.with_ships, index=index, ships=()),
                disabled=not state.ships_of(index),
            ),
        ),
    )


def _leadership(state: State, index: int) -> Markup:
    fleet = state.fleets[index]

    def priced(label: str, points: int) -> str:
        cost = str(points).replace("-", "−")
        return (
            tr("{choice} ({cost} points)", choice=label, cost=cost) if state.rules.pay_for_command else label
        )

    bonuses = dict.fromkeys((*LEADER_POINTS, fleet.leader))
    leaders = {n: priced(signed(n), LEADER_POINTS.get(n, 0)) for n in bonuses}
    offered = dict.fromkeys((*(fleet.fleet_list.commands if fleet.fleet_list else COMMANDS), fleet.structure))
    commands = {
        c: priced(
            tr(
                "{command}, reaches {radius}",
                command=command_name(c),
                radius=length(COMMANDS[c].radius, GAME.unit, exact=True),
            ),
            COMMANDS[c].points,
        )
        for c in offered
    }
    return row(
        menu(tr("Leader's bonus"), partial(edits.leader, index=index), leaders, fleet.leader),
        menu(
            tr("Mission against pirates"),
            partial(edits.mission, index=index),
            {m: mission_name(m) for m in _MISSIONS},
            fleet.mission,
        ),
        menu(tr("Command structure"), partial(edits.command, index=index), commands, fleet.structure),
    )


def _shipyard(state: State, index: int) -> Markup:
    fleet = state.fleets[index]
    if state.free_setup:
        types = tuple(TYPES)
    else:
        types = fleet.fleet_list.types if fleet.fleet_list else tuple(t for t in TYPES if t != TRANSPORT)
        types += (TRANSPORT,) * (fleet.mission == "escort")
    offers = (_offer(state, index, type) for type in (*types, *(own.name for own in state.ship_types)))
    return join(tag("p", tr("Add a ship"), class_="kicker"), tag("div", *offers, class_="shipyard"))


def _offer(state: State, index: int, type: str) -> Markup:
    fleet = state.fleets[index]
    new = Ship("", index, type, own=state.own_type(type))
    allowance = fleet.fleet_list.allowance(new.like) if fleet.fleet_list else None
    price = ship_cost(fleet, new).total
    taken = sum(s.like in allowance.points if allowance else s.type == type for s in state.ships_of(index))
    leads = fleet.list and may_lead(fleet, new.like)
    lines = (
        tr("{cost} points, ★ may lead", cost=price) if leads else tr("{cost} points", cost=price),
        tr("Have {count}, allowed {least}–{most}", count=taken, least=allowance.least, most=allowance.most)
        if allowance
        else tr("Have {count}", count=taken),
    )
    label = join(tag("b", "+ ", _title(type)), *(join(" ", tag("small", line)) for line in lines))
    return step_button(label, partial(edits.with_another, index=index, type=type), data_key=type)


def _ship(state: State, ship: Ship, blamed: bool) -> Markup:
    fleet, profile = state.fleets[ship.fleet], state.profile(ship)
    cost = ship_cost(fleet, ship)
    sums = " ".join(signed(term.value)[0] + f" {abs(term.value)}" for term in cost.terms).removeprefix("+ ")
    numbers = tr(
        "Moves {move} · Strength (VBU) {strength} · Impetus {impetus} · Worth {worth} VD",
        move=length(profile.rate, GAME.unit, exact=True),
        strength=profile.vbu,
        impetus=profile.impetus,
        worth=ship_vd(ship),
    )
    grades = {g: g for g in sorted({*grades_open(fleet, ship.like), state.grade(ship)})}
    facts = (
        ship.flagship and tr("Flagship"),
        numbers,
        profile.corvus and tr("Corvus (boarding bridge)"),
        len(grades) == 1 and tr("Grade {grade}", grade=state.grade(ship)),
    )
    marines = (profile.marines or ship.marines) and stepper(
        tr("Marines, up to {most}", most=profile.marines),
        partial(edits.set_marines, id=ship.id),
        ship.marines,
        0,
        MOST_MARINES,
    )
    label = shown_id(state, ship.id) or short_name(state, ship.id)
    return tag(
        "li",
        tag(
            "p",
            tag("b", ship.name and f"{ship.name} · ", _title(ship.type), f" {shown_id(state, ship.id)}"),
            " ",
            tag("span", len(cost.terms) > 1 and f"{sums} = ", tag("b", cost.total), class_="price"),
            " ",
            tag(
                "small",
                " · ".join(fact for fact in facts if fact),
            ),
        ),
        tag(
            "div",
            marines or None,
            len(grades) > 1
            and choice(
                tr("Grade"), partial(edits.set_grade, id=ship.id), grades, state.grade(ship), named=True
            ),
            button(
                "★" if ship.flagship else "☆",
                partial(edits.make_flagship, id=ship.id),
                aria_pressed=ship.flagship,
                aria_label=tr("Flagship: {ship}", ship=label),
                title=tr("Make this ship the flagship"),
                class_="lead",
            ),
            button(
                "✕",
                partial(edits.remove_ship, id=ship.id),
                aria_label=tr("Remove {ship}", ship=label),
                title=tr("Remove this ship"),
                class_="quiet",
            ),
            class_="fittings",
        ),
        class_=blamed and "blamed",
        data_key=ship.id,
        aria_label=short_name(state, ship.id),
    )


def _title(type: str) -> str:
    return tr("{name}", name=type_name(type))
