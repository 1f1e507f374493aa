"""Rolling a salvo, the three shooting powers, and the end of the phase (A6, A8.11 to A8.13)."""

from searoom.core.dice import Dice
from searoom.core.events import Fault
from searoom.core.frozen import replace
from searoom.games.amiraux import purposes
from searoom.games.amiraux.aiming import (
    HITS_ON,
    TALLIES,
    Sighting,
    aim,
    dice_for,
    in_sight,
    open_shots,
    targets,
)
from searoom.games.amiraux.cards import reveal, timing_faults
from searoom.games.amiraux.damage import Blow, hurt, sink
from searoom.games.amiraux.events import ChainsFired, Evaded, Evading, Fired, Holed
from searoom.games.amiraux.faults import ChainTarget, SalvoLate, Truce
from searoom.games.amiraux.orders import Fire
from searoom.games.amiraux.state import Log, Ship, State

SHOOTING_POWERS = ("chain-shot", "evasion", "salvo")


def chain_targets(state: State, ship: Ship) -> list[str]:
    return list(dict.fromkeys(seen.target for seen in targets(state, ship) if seen.band == "short"))


def can_fire(state: State, fleet: int) -> bool:
    """Judged only by what every fleet can see: any face-down card might be chain shot."""
    return any(
        seen.side not in ship.fired or (ship.power and seen.band == "short")
        for ship, seen in in_sight(state, fleet)
    )


def fire_faults(state: State, order: Fire) -> list[Fault]:
    fault = aim(state, state.ship(order.ship), order.side, state.ship(order.target)).fault
    faults = [fault] if fault else []
    for holder in map(state.ship, order.play):
        fitting = SHOOTING_POWERS if holder.id == order.ship else ("evasion",)
        faults += timing_faults(holder, fitting) or power_faults(state, holder, order.target)
    return faults


def power_faults(state: State, ship: Ship, target: str | None) -> list[Fault]:
    if ship.power == "salvo" and ship.fired:
        return [SalvoLate(ship.id)]
    if ship.power == "chain-shot" and target not in (fitting := chain_targets(state, ship)):
        if target is not None and state.at_peace(ship.fleet, state.ship(target).fleet):
            return [Truce(ship.id, target)]
        return [ChainTarget(ship.id, tuple(fitting), state.rules.short_range)]
    return []


def play_power(state: State, ship: Ship, target: str | None, log: Log) -> State:
    state = reveal(state, ship.id, log)
    if ship.power == "salvo":
        return state.with_ship(ship.id, salvo=True)
    if ship.power == "chain-shot" and target is not None:
        log.append(ChainsFired(ship.id, target))
        return state.with_ship(target, chained=True)
    if ship.shot:
        log.append(Evaded(ship.id, ship.shot, ship.structure))
    state = state.with_ship(ship.id, evading=True, structure=ship.structure + ship.shot, shot=0)
    return replace(state, holed=tuple(entry for entry in state.holed if entry[0] != ship.id))


def fire(state: State, order: Fire, dice: Dice, log: Log) -> State:
    for holder in dict.fromkeys(order.play):
        state = play_power(state, state.ship(holder), order.target, log)
    ship = state.ship(order.ship)
    seen = next(seen for seen in targets(state, ship) if seen[:2] == (order.side, order.target))
    return _roll(state, ship, seen, dice, log)


def fire_all(state: State, fleet: int, dice: Dice, log: Log) -> State:
    for ship, seen in nearest_shots(state, fleet):
        state = _roll(state, state.ship(ship.id), seen, dice, log)
    return state


def nearest_shots(state: State, fleet: int) -> list[tuple[Ship, Sighting]]:
    """What "fire at everything" fires: each open arc at its nearest target, one not yet sinking if it can."""
    chosen: dict[tuple[str, str], tuple[Ship, Sighting]] = {}
    for ship, seen in open_shots(state, fleet):
        known = chosen.get((ship.id, seen.side))
        if not known or (state.ship(seen.target).structure and not state.ship(known[1].target).structure):
            chosen[ship.id, seen.side] = ship, seen
    return list(chosen.values())


def take_fire(state: State, target: str, points: int, by: int, log: Log) -> State:
    """Damage from gunfire. A ship that it finishes stays until `cease_fire`."""
    ship = state.ship(target)
    if not points or not ship.structure:
        return state
    if ship.evading:
        log.append(Evading(target, points))
        return state
    state = hurt(state, target, points, "A6.6", log).with_ship(
        target, shot=ship.shot + min(points, ship.structure)
    )
    if points < ship.structure:
        return state
    log.append(Holed(target))
    return replace(state, holed=(*state.holed, (target, by)))


def cease_fire(state: State, log: Log) -> State:
    """End the phase: the guns are reloaded, and the ships that were holed go down."""
    fatal = [Blow(ship, 0, by) for ship, by in state.holed]
    ships = [
        replace(s, fired=(), salvo=False, evading=False, shot=0)
        if s.fired or s.shot or s.salvo or s.evading
        else s
        for s in state.ships
    ]
    return sink(replace(state, ships=tuple(ships), holed=()), "fire", fatal, log)


def _roll(state: State, ship: Ship, seen: Sighting, dice: Dice, log: Log) -> State:
    roll = dice.roll(
        dice_for(state, ship, seen.side), TALLIES[seen.band], purposes.guns(state, ship.id, seen.side)
    )
    points = roll.total
    log.append(Fired(ship.id, *seen, HITS_ON[seen.band], points, (roll,)))
    state = state.with_ship(ship.id, fired=(*ship.fired, seen.side))
    return take_fire(state, seen.target, points, ship.fleet, log)
