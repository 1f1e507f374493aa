"""Ships coming onto the table and leaving it (S3, S4.4), and what can be wrong with their places (S1)."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from searoom.core.contact import Body, overlaps
from searoom.core.events import Event, Fault
from searoom.core.game import AnyGame, State, Status, changed
from searoom.core.scenario.events import Arrived, Delayed, Escaped, HasEscaped, OutsideArea, StillWaiting
from searoom.core.scenario.parts import AnyShip, NamedArea, Objective, ScenarioState, scenario_parts

S = TypeVar("S", bound=ScenarioState)


def arrive(state: S, hull: Callable[[str], Body], log: list[Event]) -> S:
    """As a turn begins (S3.1). Of two that are due at one place, the first on the roster has it."""
    for ship in state.ships:
        if ship.status == "waiting" and (ship.arrives or 0) <= state.turn:
            place = hull(ship.id)
            there = [s.id for s in state.ships if on_table(s) and overlaps(place, hull(s.id))]
            if there:
                log.append(Delayed(ship.id, there[0], state.turn >= last_turn(state)))
            else:
                log.append(Arrived(ship.id))
                state = _with_status(state, ship, "afloat")
    return state


def last_turn(state: State) -> int:
    """Every game with the scenario rules has the setting `turns`."""
    return int(vars(state.rules)["turns"])


def on_table(ship: AnyShip) -> bool:
    return ship.status == "afloat" and ship.pose is not None


def counts_for(objective: Objective, ship: AnyShip) -> bool:
    """Whether it is an escape that it may make."""
    own = objective.goal == "escape" and objective.fleet == ship.fleet
    return own and (not objective.ships or ship.id in objective.ships)


def exits(state: ScenarioState, ship: AnyShip) -> list[NamedArea]:
    """The areas by which it may leave the table (S4.4)."""
    return [state.area(objective.area) for objective in state.objectives if counts_for(objective, ship)]


def leave(state: S, moved: Iterable[str], log: list[Event]) -> S:
    """After these ships' own move. The game leaves out any that is locked or stationary (S4.4)."""
    for ship in map(state.ship, moved):
        if ship.status == "afloat" and (pose := ship.pose):
            areas = list(dict.fromkeys(area.name for area in exits(state, ship) if area.covers(pose.at)))
            if areas:
                log.append(Escaped(ship.id, areas[0], tuple(areas[1:]), "S4.5" if areas[1:] else "S4.4"))
                state = _with_status(state, ship, "escaped")
    return state


def fleets_in_play(state: ScenarioState) -> int:
    """How many have a ship that is on the table or is yet to come (S3.2, S4.4)."""
    return len({ship.fleet for ship in state.ships if ship.status in ("afloat", "waiting")})


def absence(ship: AnyShip) -> Fault | None:
    """Why a ship that is not lost can be in no order."""
    if ship.status == "waiting":
        return StillWaiting(ship.id, ship.arrives)
    return HasEscaped(ship.id) if ship.status == "escaped" else None


def own_zone(state: ScenarioState, fleet: int) -> NamedArea | None:
    name = state.fleets[fleet].deploy_in
    return state.area(name) if name else None


def outside_own_zone(zone: NamedArea, ship: str, hull: Body) -> Iterator[Fault]:
    """S1.2."""
    if not zone.holds(hull):
        yield OutsideArea(ship, zone.name)


def waived(game: AnyGame, state: State) -> list[Fault]:
    """The broken rules that a free set-up turns into advice (S1.3)."""
    if not ((extras := scenario_parts(state)) and extras.free_setup):
        return []
    standing = game.check(state, setup=True)
    return [f for f in game.check(changed(state, free_setup=False), setup=True) if f not in standing]


def _with_status(state: S, ship: AnyShip, status: Status) -> S:
    ships = tuple(changed(s, status=status) if s.id == ship.id else s for s in state.ships)
    return changed(state, ships=ships)
