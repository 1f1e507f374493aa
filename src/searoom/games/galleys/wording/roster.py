"""A fleet written out, to print or to paste into a message."""

from searoom.core.language import template, tr, trn
from searoom.core.measures import length, on_tape
from searoom.games.galleys.discipline import command_radius
from searoom.games.galleys.fleets import fleet_cost, ship_cost
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.names import shown_id, type_name
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.victory import ship_vd, standing
from searoom.games.galleys.wording.phrases import signed, word

_COMMANDS = {
    "good": template("Good command, {radius}"),
    "average": template("Average command, {radius}"),
    "poor": template("Poor command, {radius}"),
}


def roster(state: State, index: int) -> str:
    fleet, cost, vd = state.fleets[index], fleet_cost(state, index), standing(state, index)
    paid = {term.kind: term.value for term in cost.terms if term.ship is None}
    if fleet.own_list:
        title = fleet.own_list.title
    else:
        title = tr(LISTS[fleet.list].title) if fleet.list else fleet.name
    name = fleet.name if title == fleet.name else f"{fleet.name} ({title})"
    radius = length(command_radius(state, index), "cm", exact=True)
    lines = [
        tr("{fleet}: {cost} of {points} points", fleet=name, cost=cost.total, points=state.points),
        tr("{vd} VD; breaks on losing {limit}", vd=vd.vd, limit=vd.break_point),
        *([tr("Mission: {mission}", mission=word(fleet.mission))] if fleet.mission else []),
        _priced(tr("Leader {bonus}", bonus=signed(fleet.leader)), paid.get("leader")),
        _priced(tr(_COMMANDS[fleet.structure], radius=radius), paid.get("command")),
        "",
        *(_ship_line(state, ship) for ship in state.ships_of(index)),
    ]
    return "\n".join(lines).rstrip() + "\n"


def _priced(item: str, points: int | None) -> str:
    if points is None:
        return item
    return tr("{item}: {points} points", item=item, points=str(points).replace("-", "−"))


def _ship_line(state: State, ship: Ship) -> str:
    profile = state.profile(ship)
    notes = [type_name(ship.type), tr("grade {grade}", grade=state.grade(ship))]
    notes += [trn("{count} marine", "{count} marines", ship.marines)] * bool(ship.marines)
    notes += [tr("corvus")] * profile.corvus + [tr("flagship")] * ship.flagship
    line = tr(
        "{ship}: {notes} (M {rate}, VBU {vbu}, I {impetus}, VD {vd})",
        ship=ship.name or shown_id(state, ship.id) or ship.id,
        notes=", ".join(notes),
        rate=on_tape(profile.rate, "cm", exact=True),
        vbu=profile.vbu,
        impetus=profile.impetus,
        vd=ship_vd(ship),
    )
    return _priced(line, ship_cost(state.fleets[ship.fleet], ship).total)
