"""One fleet of a state as a form. Every control calls `do_fleet`, whose value `fleet_edits.edited` reads."""

from markupsafe import Markup

from searoom.core.events import Fault
from searoom.games.galleys.fleets import fleet_cost, fleet_faults, grades_open, may_lead, ship_cost
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import COMMANDS, LEADER_POINTS, LISTS
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TRANSPORT, TYPES
from searoom.games.galleys.victory import ship_vd, standing
from searoom.games.galleys.wording.phrases import signed
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button, choice, menu, number_field, row, stepper, text_field
from searoom.widgets.galleys.fleet_edits import MISSIONS, MOST_MARINES, MOST_NAME

_ACT = "fleet"
_COSTS = {
    "ship": "ships",
    "grade": "grades",
    "marines": "marines",
    "leader": "leader",
    "command": "command",
}


def fleet_form(state: State, index: int, *, points: bool = True) -> Markup:
    """Without `points`, the limit is left for the page around it to set."""
    faults = fleet_faults(state, index)
    blamed = {ship for fault in faults for ship in fault.ships}
    ships = (_ship(state, i, ship, ship.id in blamed) for i, ship in enumerate(state.ships_of(index)))
    return tag(
        "div",
        tag("div", _navy(state, index, points), _command(state, index), _shipyard(state, index)),
        tag("div", tag("p", "Your ships", class_="kicker"), tag("ul", *ships, class_="fleet-ships")),
        fleet_summary(state, index, faults),
        class_="fleet-form",
        data_key=f"fleet-{index}",
    )


def fleet_summary(state: State, index: int, faults: list[Fault]) -> Markup:
    """The itemised cost, the break point, and whatever is wrong."""
    cost, worth = fleet_cost(state, index), standing(state, index)
    paid = {name: sum(t.value for t in cost.terms if t.kind == kind) for kind, name in _COSTS.items()}
    items = " ".join(
        f"{'−' if n < 0 else '+'}\u00a0{abs(n)}\u00a0for\u00a0{name}" for name, n in paid.items() if n
    )
    spent = tag("i", style=f"width: {max(0, min(1, cost.total / state.points)):.1%}")
    warnings = (verdict(GAME.say(state, fault), "warn", fault.rule) for fault in faults)
    return tag(
        "div",
        tag(
            "p",
            tag("b", f"{cost.total} of {state.points} points"),
            " ",
            tag("span", f"{worth.vd} VD, breaks on losing {worth.break_point}"),
            class_="fleet-totals",
        ),
        tag("div", spent, class_=["gauge", cost.total > state.points and "over"]),
        tag("p", tag("small", items.removeprefix("+\u00a0"))),
        tag(
            "div",
            join(*warnings) or verdict("This fleet is legal.", "good"),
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
        **({} if fleet.list else {"": "Choose a list"}),
        **{key: each.title for key, each in LISTS.items()},
    }
    return join(
        row(
            menu("List", _ACT, lists, fleet.list or "", data_value=f"{index}:list"),
            points and number_field("Points limit", _ACT, state.points, data_value=f"{index}:points"),
        ),
        row(text_field("Fleet's name", _ACT, fleet.name, data_value=f"{index}:name", maxlength=MOST_NAME)),
        row(
            bool(fleet.list) and button("Use ready fleet", _ACT, f"{index}:ready:{fleet.list}"),
            button("Remove all ships", _ACT, f"{index}:empty", disabled=not state.ships_of(index)),
        ),
    )


def _command(state: State, index: int) -> Markup:
    fleet = state.fleets[index]

    def priced(label: str, points: int) -> str:
        return f"{label} ({points} points)".replace("-", "−") if state.rules.pay_for_command else label

    bonuses = dict.fromkeys((*LEADER_POINTS, fleet.leader))
    leaders = {str(n): priced(signed(n), LEADER_POINTS.get(n, 0)) for n in bonuses}
    offered = dict.fromkeys((*(LISTS[fleet.list].commands if fleet.list else COMMANDS), fleet.structure))
    commands = {
        str(c): priced(f"{c.capitalize()}, {COMMANDS[c].radius} cm", COMMANDS[c].points) for c in offered
    }
    missions = {"": "None", **{mission: mission.capitalize() for mission in MISSIONS}}
    return row(
        menu("Leader's bonus", _ACT, leaders, str(fleet.leader), data_value=f"{index}:leader"),
        menu("Mission against pirates", _ACT, missions, fleet.mission or "", data_value=f"{index}:mission"),
        menu("Command structure", _ACT, commands, fleet.structure, data_value=f"{index}:command"),
    )


def _shipyard(state: State, index: int) -> Markup:
    fleet = state.fleets[index]
    types = LISTS[fleet.list].types if fleet.list else tuple(type for type in TYPES if type != TRANSPORT)
    offers = (_offer(state, index, type) for type in (*types, *[TRANSPORT] * (fleet.mission == "escort")))
    return join(tag("p", "Add a ship", class_="kicker"), tag("div", *offers, class_="shipyard"))


def _offer(state: State, index: int, type: str) -> Markup:
    fleet = state.fleets[index]
    allowance = LISTS[fleet.list].allowance(type) if fleet.list else None
    price = ship_cost(fleet, Ship("", index, type)).total
    taken = sum(ship.type in (allowance.points if allowance else (type,)) for ship in state.ships_of(index))
    allowed = f", allowed {allowance.least}–{allowance.most}" if allowance else ""
    lines = (
        f"{price} points{', ★ may lead' * bool(fleet.list and may_lead(fleet, type))}",
        f"Have {taken}{allowed}",
    )
    label = join(tag("b", f"+ {type.capitalize()}"), *(join(" ", tag("small", line)) for line in lines))
    return button(label, _ACT, f"{index}:add:{type}", data_key=type)


def _ship(state: State, place: int, ship: Ship, blamed: bool) -> Markup:
    fleet, profile, key = state.fleets[ship.fleet], state.profile(ship), f"{ship.fleet}:ship:{place}"
    cost = ship_cost(fleet, ship)
    sums = " ".join(signed(term.value)[0] + f" {abs(term.value)}" for term in cost.terms).removeprefix("+ ")
    numbers = f"M {profile.rate} · VBU {profile.vbu} · I {profile.impetus} · VD {ship_vd(ship)}"
    grades = {f"{key}:grade:{g}": g for g in sorted({*grades_open(fleet, ship.type), state.grade(ship)})}
    marines = (profile.marines or ship.marines) and stepper(
        f"Marines, up to {profile.marines}", _ACT, ship.marines, 0, MOST_MARINES, f"{key}:marines"
    )
    return tag(
        "li",
        tag(
            "p",
            tag("b", f"{ship.type.capitalize()} {ship.id}"),
            " ",
            tag("span", len(cost.terms) > 1 and f"{sums} = ", tag("b", cost.total), class_="price"),
            " ",
            tag(
                "small",
                ship.flagship and "Flagship · ",
                numbers,
                profile.corvus and " · corvus",
                len(grades) == 1 and f" · grade {state.grade(ship)}",
            ),
        ),
        tag(
            "div",
            marines or None,
            len(grades) > 1 and choice("Grade", _ACT, grades, f"{key}:grade:{state.grade(ship)}", named=True),
            button(
                "★" if ship.flagship else "☆",
                _ACT,
                f"{key}:flagship",
                aria_pressed=ship.flagship,
                aria_label=f"Flagship: {ship.id}",
                title="Make her the flagship",
                class_="lead",
            ),
            button(
                "✕", _ACT, f"{key}:remove", aria_label=f"Remove {ship.id}", title="Remove her", class_="quiet"
            ),
            class_="fittings",
        ),
        class_=blamed and "blamed",
        data_key=ship.id,
        aria_label=f"{ship.type} {ship.id}",
    )
