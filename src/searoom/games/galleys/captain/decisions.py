"""A captain's answer to each kind of decision."""

from dataclasses import replace
from itertools import repeat
from math import dist, inf
from random import Random

from searoom.core.game import Advice, Skill
from searoom.core.geometry import Pose
from searoom.core.later import Later
from searoom.core.scenario.ships import exits
from searoom.games.galleys import judge, moves
from searoom.games.galleys.boarding import boarding_faults, next_round
from searoom.games.galleys.captain.helm import Course, Navigator
from searoom.games.galleys.captain.lookout import Temper
from searoom.games.galleys.captain.reasons import reason
from searoom.games.galleys.captain.stakes import Stakes
from searoom.games.galleys.captain.worth import boarding_gain, melee_chance, placed
from searoom.games.galleys.deployment import may_hold_back, undeployed
from searoom.games.galleys.moving import evade
from searoom.games.galleys.orders import (
    WAYS,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Manoeuvre,
    Move,
    Order,
    Rally,
    RollOff,
)
from searoom.games.galleys.ramming import ram_of
from searoom.games.galleys.state import Ship, State

TEMPERS = {"easy": Temper(1, 0, 0, 0.4), "good": Temper(3, 0.7, 0.04, 0.01, 0.22, 0.01)}
_COMPARED = 16  # Of a larger fleet, so many ships are looked at to find the foremost.
_FIGHT = 0.8  # Boarders have the better of a tie, and lose little by trying.
_BACK = 0.2  # A ship that is free again can ram again.


def advise(view: State, skill: Skill, random: Random) -> Advice[Order]:
    return advice_of(view, TEMPERS[skill], random)


def advice_of(view: State, temper: Temper, random: Random) -> Advice[Order]:
    course = _decide(view, temper, random)
    return Advice(course.order, Later(reason, view, course))


def _decide(state: State, temper: Temper, random: Random) -> Course:
    if state.phase in ("opening", "initiative"):
        return Course(0, RollOff(), "roll")
    if state.phase != "orders":
        return _deploy(state, temper)
    begun = state.activation
    if begun and begun.pending:
        return _answer(state, begun.pending, temper)
    ship = state.ship(begun.ships[0]) if begun else _next_ship(state)
    if ship is None:
        return Course(0, EndTurn(), "end")
    if ship.disordered and not begun:
        return Course(0, Rally(ship.id), "rally")
    if state.stationary(ship.id):
        return _grapple(state, ship, temper, may_leave=not (begun and begun.moves))
    if begun and begun.moves >= temper.moves:
        return Course(0, Hold(ship.id), "finish")
    return Navigator(state, ship, temper, random).best()


def _deploy(state: State, temper: Temper) -> Course:
    """The lightest ships are held back, as the last to be set out take the ends of the line."""
    waiting = sorted(
        map(state.ship, undeployed(state, state.side)), key=lambda ship: (ship.flagship, ship.size)
    )
    hold = tuple(ship.id for ship in waiting[: max(0, may_hold_back(state))]) if temper.caution else ()
    return Course(0, DeployRest(hold), "hold_back" if hold else "deploy")


def _next_ship(state: State) -> Ship | None:
    """Free ships before held ones, so that rams come before boardings; and the foremost first."""
    held, ready = state.held, judge.ready(state)
    enemies = [middle for ship, middle in state.middles if ship.fleet != state.side]
    ships = ([ship for ship in ready if ship.id not in held] or ready)[:_COMPARED]
    ways_out = [
        state.area(o.area).box.centre
        for o in state.objectives
        if o.goal == "escape" and o.fleet == state.side
    ]
    enemies = ways_out or enemies[:: len(enemies) // _COMPARED + 1]
    return min(
        ships,
        key=lambda ship: min(map(dist, enemies, repeat(ship.place.at)), default=0),
        default=None,
    )


def _answer(state: State, attack: Manoeuvre, temper: Temper) -> Course:
    fleet = state.opponent(state.side)

    def cost(table: State) -> float:
        move = moves.plan(table, attack)
        ram, stakes = ram_of(table, move), Stakes(table, fleet)
        return stakes.ram_gain(ram) if ram else -stakes.worth(table.ship(move.ship)) * (move.stop == "land")

    target = moves.plan(state, attack).met or ""
    courses = [Course(-cost(state), Evade(None), "stand", target)]
    for way in WAYS if temper.caution else WAYS[:1]:
        after = evade(state, target, way).state
        courses.append(
            Course(-cost(after) if after.ship(target).in_play else -inf, Evade(way), "evade", target)
        )
    return max(courses, key=lambda course: course.value)


def _grapple(state: State, ship: Ship, temper: Temper, *, may_leave: bool) -> Course:
    """Held by a ram: board or fight on if it pays, hold the enemy fast, or back off."""
    fighting, courses, dread = state.fighting(ship.id), [], 0.0
    stakes = Stakes(state, ship.fleet)
    enemies = [other for other in map(state.ship, state.locked_with(ship.id)) if other.fleet != ship.fleet]
    for enemy in enemies:
        ours, theirs = sorted(next_round(state, ship.id, enemy.id), key=lambda s: s.main.fleet != ship.fleet)
        gain = boarding_gain(
            melee_chance(ours, theirs), *(stakes.worth(state.ship(s.main.id)) for s in (ours, theirs))
        )
        if not boarding_faults(state, ship, enemy):
            # To join a fight that is already on adds dice and risks nothing: only the main ship tests.
            gain = max(gain, 0.5) if ours.main.id != ship.id else gain
            courses.append(
                Course(gain + _FIGHT if temper.caution else 1, Fight(ship.id, enemy.id), "fight", enemy.id)
            )
        if enemy.marines:
            dread = min(dread, gain)
    if not (fighting and may_leave):
        courses.append(Course(dread, Hold(ship.id), "pin" if may_leave else "no_boarding"))
    if may_leave and temper.caution and enemies:
        back = moves.plan_straight(state, ship, -moves.furthest_back(state, ship))
        distance = back.distance + 0.25 * (back.stop == "land")
        if distance <= -moves.LEAST_MOVE:
            value = (
                _parted(stakes, ship, enemies, ship.place.ahead(distance))
                - temper.disorder * stakes.worth(ship)
                + _BACK
            )
            value += stakes.prizes.get(ship.id, 0) / 2 if exits(state, ship) else 0
            courses.append(Course(value, Move(ship.id, distance), "flee" if dread else "back_to_ram"))
    return max(courses, key=lambda course: course.value)


def _parted(stakes: Stakes, ship: Ship, enemies: list[Ship], pose: Pose) -> float:
    """What backing off is worth. An enemy set free strikes first; one still held is a sitting mark."""
    state = stakes.state.freed(ship.id).with_ships(ship := replace(ship, disordered=True))
    stakes, here = Stakes(state, ship.fleet), placed(pose)
    value = 0.0
    for enemy in enemies:
        if state.stationary(enemy.id):
            value += 0.6 * stakes.threat(ship, enemy).harm(here, placed(enemy.place))
        else:
            value -= stakes.threat(enemy, ship).harm(placed(enemy.place), here)
    return value
