"""A captain's reasons, each put so as to teach the rule behind it.

A course has an aim, but only its first order is given. So a reason says what the engine makes of that order.
"""

from collections.abc import Callable, Iterator
from math import dist

from searoom.core.geometry import Point, edges, nearest_on
from searoom.core.language import percent, template, tr
from searoom.core.scenario.parts import NamedArea
from searoom.games.galleys import judge
from searoom.games.galleys.boarding import next_round, rolls_now
from searoom.games.galleys.captain.helm import Course
from searoom.games.galleys.moves import Plan, column_rate, plan
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.orders import Fight, Hold, Manoeuvre, Move, ShipOrder, Wheel
from searoom.games.galleys.ramming import Ram, evasion_faults, ram_of
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.phrases import dice

_REASONS = {
    "roll": template("Each side rolls two dice and adds its leader's bonus. There is nothing to choose."),
    "deploy": template(
        "Side by side, each ship guards its neighbour. The line forms from the middle outwards."
    ),
    "hold_back": template("The defender may keep a few ships back until the enemy's line is on the table."),
    "end": template("No ship has anything left to do."),
    "rally": template(
        "{ship} is disordered, which costs it a die and its further moves. Trying to rally is free."
    ),
    "finish": template("{ship} has nothing to gain by going further, and a failed test would disorder it."),
    "stay": template("{ship} does not have to move, and has nothing to gain by it."),
    "close": template("{ship} closes with the enemy, ready to strike when it has the chance."),
    "wait": template(
        "{ship} rows less than its full move: in a ram only the attacker rolls, so it pays to let the enemy "
        "come within reach."
    ),
    "room": template("{ship} rows on, to be better placed for its next move."),
    "turn": template("{ship} wheels to face a better way, as it can row and ram only straight ahead."),
    "escape": template("{ship} makes for {area}. It escapes when one of its moves ends there."),
    "hold": template("{ship} makes for {area}, which an objective is about."),
    "inside": template("{ship} keeps inside {area}, which an objective is about."),
    "unbox": template("{ship} is boxed in, so it may back away to find room."),
    "cramped": template("{ship} must move and has little room. This is the least harmful way."),
    "stand": template("{target} would gain nothing by evading, so it stands."),
    "evade": template(
        "{target} is too light to take a ram. Evading needs no test and keeps it in good order."
    ),
    "pin": template(
        "{ship} stays. A ram holds both ships fast, which makes the enemy an easy mark for a periplous."
    ),
    "tangled": template("{ship} stays. Only a friend holds it, so it comes free as the turn ends."),
    "no_boarding": template("{ship} does not board: marines need the odds on their side."),
    "flee": template("{ship} backs off: a boarding is not worth the risk, as a capture costs 1 VD extra."),
    "back_to_ram": template("{ship} cannot ram while it is held, so it backs off."),
    "join": template("{ship} joins the fight against {target}, and adds its dice from the next round."),
}
_RAMS = {
    "periplous": template("From outside the target's zone it is a periplous, which disorders the target."),
    "front": template("It is head on, but only the rammer rolls."),
    "through_zone": template("The target's zone is in the way of a periplous, but only the rammer rolls."),
}


def reason(state: State, course: Course) -> str:
    order, aim = course.order, course.aim
    ship = order.ship if isinstance(order, ShipOrder) else ""
    names = {"ship": ship_name(state, ship), "target": ship_name(state, course.target or "")}
    if isinstance(order, Move | Wheel) and order.distance >= 0:
        move = plan(state, order)
        if (ram := ram_of(state, move)) and ram.kind != "friend":
            return " ".join(_ramming(state, move, ram))
        if course.ram and course.moves > 1:
            return " ".join(_heading_in(state, order, course.ram, course.moves))
        aim = aim if aim == "cramped" else _what_it_does(state, order, move, course)
    elif isinstance(order, Hold):
        aim = _why_it_holds(state, order.ship, aim)
    elif isinstance(order, Fight):
        if rolls_now(state, order.ship, order.target):
            return _fighting(state, order)
        aim = "join"
    return tr(_REASONS[aim], **names, area=course.area and course.area.name)


def _what_it_does(state: State, order: Manoeuvre, move: Plan, course: Course) -> str:
    def nears(gap: Callable[[Point], float]) -> bool:
        return gap(move.end.at) < gap(move.start.at)

    if isinstance(order, Wheel):
        return "turn"
    if area := course.area:
        if course.aim == "hold" and area.covers(move.start.at) and area.covers(move.end.at):
            return "inside"
        return course.aim if nears(lambda at: _gap(area, at)) else "room"
    enemies = [at for ship, at in state.middles if ship.fleet != state.ship(order.ship).fleet]
    if not nears(lambda at: min((dist(at, enemy) for enemy in enemies), default=0)):
        return "room"
    return "wait" if order.distance < column_rate(state, (order.ship, *order.column)) else "close"


def _gap(area: NamedArea, at: Point) -> float:
    return 0 if area.covers(at) else min(dist(at, nearest_on(at, a, b)) for a, b in edges(area.outline))


def _why_it_holds(state: State, ship: str, aim: str) -> str:
    if aim == "pin" and all(state.ship(id).fleet == state.ship(ship).fleet for id in state.locked_with(ship)):
        return "tangled"
    begun = judge.activation_of(state, ship)
    return "stay" if aim == "finish" and not (begun and begun.moves) else aim


def _fighting(state: State, order: Fight) -> str:
    fleet = state.ship(order.ship).fleet
    pools = {
        side.main.fleet == fleet: sum(pool.total for pool in side.pools)
        for side in next_round(state, order.ship, order.target)
    }
    return tr(
        "{ship} fights {target}. As things stand, its side has {dice} against {theirs}. "
        "Marines count in a boarding, and a capture is worth 1 more than a sinking.",
        ship=ship_name(state, order.ship),
        target=ship_name(state, order.target),
        dice=dice(pools[True]),
        theirs=pools[False],
    )


def _ramming(state: State, move: Plan, ram: Ram) -> Iterator[str]:
    sure = evasion_faults(state, move)
    text = template("{ship} rams {target}.") if sure else template("{ship} rams {target}, unless it evades.")
    yield tr(text, ship=ship_name(state, ram.ship), target=ship_name(state, ram.target))
    yield tr(_RAMS[ram.kind])
    if any(term.kind == "column" for term in ram.pool.terms):
        yield tr("The ships in column add their impetus.")
    odds = ram_odds(ram)
    chances = {"hit": percent(odds.hit), "sunk": percent(odds.sunk)}
    yield tr("With {dice}, it is {hit} to hit and {sunk} to sink.", dice=dice(ram.pool.total), **chances)


def _heading_in(state: State, order: Manoeuvre, ram: Ram, moves: int) -> Iterator[str]:
    """The ram is a later order's, and so are its odds."""
    wheels, rows = template("{ship} wheels to ram {target}."), template("{ship} heads in to ram {target}.")
    names = {"ship": ship_name(state, ram.ship), "target": ship_name(state, ram.target)}
    yield tr(wheels if isinstance(order, Wheel) else rows, **names)
    yield tr("That takes {moves} moves, and risks disorder.", moves=moves)
    yield tr(_RAMS[ram.kind])
