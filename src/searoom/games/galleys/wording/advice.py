"""A captain's reasons, each put so as to teach the rule behind it."""

from searoom.core.events import counted
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.orders import Fight, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.phrases import fill

_REASONS = {
    "roll": "Each side rolls two dice and adds its leader's bonus. There is nothing to choose.",
    "deploy": "A line abreast lets each ship guard her neighbour's side. The flagship goes in the middle, "
    "to keep them all in command.",
    "hold_back": "The defender may keep a few ships back until the enemy's line is on the table.",
    "end": "No ship has anything left to do.",
    "rally": "{Ship} is disordered, which costs her a die and her further moves. Trying to rally is free.",
    "finish": "{Ship} has nothing to gain by going further, and a failed test would disorder her.",
    "close": "{Ship} closes with the enemy, ready to strike when she has the chance.",
    "wait": "{Ship} must move, but goes only a little way: in a ram only the attacker rolls, "
    "so it pays to let the enemy come within reach.",
    "turn": "{Ship} wheels to a better heading. She can ram only straight ahead, and is safest bow on.",
    "unbox": "{Ship} is boxed in, so she may back away to find room.",
    "cramped": "{Ship} must move and has little room. This is the least harmful way.",
    "stand": "{Target} would gain nothing by evading, so she stands.",
    "evade": "{Target} is too light to take a ram. Evading needs no test and keeps her in good order.",
    "pin": "{Ship} stays. A ram holds both ships fast, which makes the enemy an easy mark for a periplous.",
    "no_boarding": "{Ship} does not board: marines need the odds on their side.",
    "flee": "{Ship} backs off: she would probably lose a boarding, and a capture costs 1 VD extra.",
    "back_to_ram": "{Ship} cannot ram while she is held, and her enemy cannot follow. She backs off.",
}
_RAMS = {
    "periplous": "From outside the target's zone it is a periplous, with double impetus.",
    "front": "It is head on, but only the rammer rolls.",
    "through_zone": "The target's zone is in the way of a periplous, but only the rammer rolls.",
}


def reason(state: State, aim: str, order: Order, target: str | None, ram: Ram | None, moves: int) -> str:
    facts = {"ship": getattr(order, "ship", ""), "target": target or ""}
    if ram:
        return fill(state, _ram(order, ram, moves), facts)
    return fill(state, _fight(state, order) if isinstance(order, Fight) else _REASONS[aim], facts)


def _ram(order: Order, ram: Ram, moves: int) -> str:
    odds = ram_odds(ram)
    start = "wheels to ram" if isinstance(order, Wheel) else "rams" if moves == 1 else "heads in to ram"
    push = f", which takes {moves} moves and risks disorder" if moves > 1 else ""
    column = " The ships in column add their impetus." if isinstance(order, Move) and order.column else ""
    chances = f"{float(odds.hit):.0%} to hit and {float(odds.sunk):.0%} to sink"
    dice = counted(ram.pool.total, "die", "dice")
    return f"{{Ship}} {start} {{target}}{push}. {_RAMS[ram.kind]}{column} With {dice}, it is {chances}."


def _fight(state: State, order: Fight) -> str:
    fleet = state.ship(order.ship).fleet
    dice = {
        side.main.fleet == fleet: sum(p.total for p in side.pools)
        for side in next_round(state, order.ship, order.target)
    }
    return (
        f"{{Ship}} fights {{target}}, with {counted(dice[True], 'die', 'dice')} against {dice[False]}. "
        "Marines count in a boarding, and a capture is worth 1 more than a sinking."
    )
