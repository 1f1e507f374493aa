"""A fleet written out, to print or to paste into a message."""

from searoom.core.events import counted
from searoom.games.galleys.discipline import command_radius
from searoom.games.galleys.fleets import fleet_cost, ship_cost
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.victory import ship_vd, standing
from searoom.games.galleys.wording.phrases import signed


def roster(state: State, index: int) -> str:
    fleet, cost, vd = state.fleets[index], fleet_cost(state, index), standing(state, index)
    paid = {term.kind: f": {term.value} points".replace("-", "−") for term in cost.terms if term.ship is None}
    title = f" ({LISTS[fleet.list].title})" if fleet.list and LISTS[fleet.list].title != fleet.name else ""
    lines = [
        f"{fleet.name}{title}: {cost.total} of {state.points} points",
        f"{vd.vd} VD; breaks on losing {vd.break_point}",
        *([f"Mission: {fleet.mission}"] if fleet.mission else []),
        f"Leader {signed(fleet.leader)}{paid.get('leader', '')}",
        f"{fleet.structure.capitalize()} command, {command_radius(state, index)} cm{paid.get('command', '')}",
        "",
        *(_ship_line(state, ship) for ship in state.ships_of(index)),
    ]
    return "\n".join(lines).rstrip() + "\n"


def _ship_line(state: State, ship: Ship) -> str:
    profile = state.profile(ship)
    notes = [f"grade {state.grade(ship)}"]
    notes += [counted(ship.marines, "marine")] * bool(ship.marines)
    notes += ["corvus"] * profile.corvus + ["flagship"] * ship.flagship
    figures = f"M {profile.rate}, VBU {profile.vbu}, I {profile.impetus}, VD {ship_vd(ship)}"
    points = ship_cost(state.fleets[ship.fleet], ship).total
    return f"{ship.id}: {ship.type}, {', '.join(notes)} ({figures}): {points} points"
