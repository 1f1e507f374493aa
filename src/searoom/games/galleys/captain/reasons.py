"""A captain's reasons, each put so as to teach the rule behind it."""

from searoom.core.language import template, tr
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.orders import Fight, Move, Order, ShipOrder, Wheel
from searoom.games.galleys.ramming import Ram
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.phrases import dice

_REASONS = {
    "roll": template("Each side rolls two dice and adds its leader's bonus. There is nothing to choose."),
    "deploy": template(
        "Side by side, each ship guards her neighbour. The flagship goes in the middle, to keep them all "
        "in command."
    ),
    "hold_back": template("The defender may keep a few ships back until the enemy's line is on the table."),
    "end": template("No ship has anything left to do."),
    "rally": template(
        "{ship} is disordered, which costs her a die and her further moves. Trying to rally is free."
    ),
    "finish": template("{ship} has nothing to gain by going further, and a failed test would disorder her."),
    "close": template("{ship} closes with the enemy, ready to strike when she has the chance."),
    "wait": template(
        "{ship} must move, but goes only a little way: in a ram only the attacker rolls, so it pays to "
        "let the enemy come within reach."
    ),
    "turn": template(
        "{ship} wheels to face a better way. She can ram only straight ahead, and is safest facing the enemy."
    ),
    "escape": template("{ship} makes for her exit. She escapes when a move of hers ends inside it."),
    "hold": template("{ship} makes for the area that an objective is about, and stays in it."),
    "unbox": template("{ship} is boxed in, so she may back away to find room."),
    "cramped": template("{ship} must move and has little room. This is the least harmful way."),
    "stand": template("{target} would gain nothing by evading, so she stands."),
    "evade": template(
        "{target} is too light to take a ram. Evading needs no test and keeps her in good order."
    ),
    "pin": template(
        "{ship} stays. A ram holds both ships fast, which makes the enemy an easy mark for a periplous."
    ),
    "no_boarding": template("{ship} does not board: marines need the odds on their side."),
    "flee": template("{ship} backs off: she would probably lose a boarding, and a capture costs 1 VD extra."),
    "back_to_ram": template(
        "{ship} cannot ram while she is held, and her enemy cannot follow. She backs off."
    ),
}
_RAMS = {
    "periplous": template("From outside the target's zone it is a periplous, with double impetus."),
    "front": template("It is head on, but only the rammer rolls."),
    "through_zone": template("The target's zone is in the way of a periplous, but only the rammer rolls."),
}


def reason(state: State, aim: str, order: Order, target: str | None, ram: Ram | None, moves: int) -> str:
    ship = order.ship if isinstance(order, ShipOrder) else ""
    names = {"ship": ship_name(state, ship), "target": ship_name(state, target or "")}
    if ram:
        return " ".join((tr(_approach(order, moves), **names), *_prospects(order, ram, moves)))
    if not isinstance(order, Fight):
        return tr(_REASONS[aim], **names)
    fleet = state.ship(order.ship).fleet
    pools = {
        side.main.fleet == fleet: sum(p.total for p in side.pools)
        for side in next_round(state, order.ship, order.target)
    }
    text = template(
        "{ship} fights {target}, with {dice} against {theirs}. "
        "Marines count in a boarding, and a capture is worth 1 more than a sinking."
    )
    return tr(text, **names, dice=dice(pools[True]), theirs=pools[False])


def _approach(order: Order, moves: int) -> str:
    if isinstance(order, Wheel):
        return template("{ship} wheels to ram {target}.")
    return template("{ship} rams {target}.") if moves == 1 else template("{ship} heads in to ram {target}.")


def _prospects(order: Order, ram: Ram, moves: int) -> list[str]:
    said = [tr("That takes {moves} moves, and risks disorder.", moves=moves)] if moves > 1 else []
    said.append(tr(_RAMS[ram.kind]))
    if isinstance(order, Move) and order.column:
        said.append(tr("The ships in column add their impetus."))
    odds = ram_odds(ram)
    chances = {"hit": round(odds.hit * 100), "sunk": round(odds.sunk * 100)}
    return [
        *said,
        tr("With {dice}, it is {hit}% to hit and {sunk}% to sink.", dice=dice(ram.pool.total), **chances),
    ]
