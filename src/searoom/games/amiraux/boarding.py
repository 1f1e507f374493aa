"""The fight on deck (A7.3 to A7.8). Nothing here looks at where ships are."""

from typing import NamedTuple

from searoom.core.dice import PIPS, Dice
from searoom.core.events import Fault
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.games.amiraux import purposes
from searoom.games.amiraux.cards import reveal, timing_faults
from searoom.games.amiraux.damage import Blow, deal
from searoom.games.amiraux.events import CrewRolled, Grappled, RollTied, RollWon, WinnerLoss
from searoom.games.amiraux.faults import NotLocked, Truce
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.orders import Fight
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.state import Log, State

GRAPPLE_DAMAGE = 1
BOARDING_DICE = 2
BOARDING_POWERS: tuple[Power, ...] = ("potion", "blunderbusses")


class Crew(NamedTuple):
    """One side of a boarding roll: its ship's structure, and the power that it plays, if any."""

    structure: int
    power: str | None = None

    @property
    def dice(self) -> int:
        return BOARDING_DICE * (2 if self.power == "blunderbusses" else 1)

    @property
    def bonus(self) -> int:
        return self.structure * (2 if self.power == "potion" else 1)


def losses(rules: HouseRules, first: int, second: int, margin: int) -> tuple[int, int]:
    """The damage to two ships of these structures, when the first's total is `margin` above the second's."""
    if margin < 0:
        return losses(rules, second, first, -margin)[::-1]
    fighters = second if rules.winner_loss_cap == "before" else max(second - margin, 0)
    return min(margin // 2, fighters), margin


def grapple(state: State, ship: str, target: str, log: Log) -> State:
    """Lock two ships together, and deal the damage of contact."""
    log.append(Grappled(ship, target, GRAPPLE_DAMAGE))
    state = replace(state, locked=(*state.locked, (ship, target)))
    return _trade(state, ship, target, (GRAPPLE_DAMAGE, GRAPPLE_DAMAGE), ("A7.3", "A7.3"), log)


def fight_faults(state: State, order: Fight) -> list[Fault]:
    pair = order.ship, order.other
    if order.other not in state.locked_with(order.ship):
        return [NotLocked(*pair)]
    if not state.hostile(state.ship(order.ship), state.ship(order.other)):
        return [Truce(*pair)]
    fitting = {ship: BOARDING_POWERS if ship in pair else () for ship in order.play}
    return [fault for ship, powers in fitting.items() for fault in timing_faults(state.ship(ship), powers)]


def fight(state: State, order: Fight, dice: Dice, log: Log) -> State:
    """Turn up the cards that were chosen, and roll."""
    powers: list[str | None] = []
    for ship in map(state.ship, (order.ship, order.other)):
        plays = (ship.id in order.play or ship.choice == "play") and ship.power in BOARDING_POWERS
        powers.append(ship.power if plays else None)
        state = reveal(state, ship.id, log) if plays else state.with_ship(ship.id, choice=None)
    state, events = boarding_roll(state, order.ship, order.other, dice, (powers[0], powers[1]))
    log += events
    return state


def boarding_roll(
    state: State, ship: str, other: str, dice: Dice, powers: tuple[str | None, str | None] = (None, None)
) -> Result[State]:
    """One roll between any two ships, with the powers named. It spends no cards."""
    log: Log = []
    crews = Crew(state.ship(ship).structure, powers[0]), Crew(state.ship(other).structure, powers[1])
    totals = []
    for name, crew in zip((ship, other), crews, strict=True):
        roll = dice.roll(crew.dice, PIPS, purposes.boarding(state, name))
        totals.append(roll.total + crew.bonus)
        log.append(CrewRolled(name, crew.structure, crew.bonus, totals[-1], (roll,)))
    margin = totals[0] - totals[1]
    lost = losses(state.rules, crews[0].structure, crews[1].structure, margin)
    if margin:
        winner, loser = (ship, other) if margin > 0 else (other, ship)
        log.append(RollWon(winner, loser, max(totals), min(totals)))
        log.append(WinnerLoss(winner, loser, abs(margin), min(lost)))
    else:
        log.append(RollTied(totals[0]))
    rules = ("A7.6", "A7.5") if margin > 0 else ("A7.5", "A7.6")
    return Result(_trade(state, ship, other, lost, rules, log), tuple(log))


def _trade(
    state: State, ship: str, other: str, lost: tuple[int, int], rules: tuple[str, str], log: Log
) -> State:
    blows = (
        Blow(ship, lost[0], state.ship(other).fleet, other, rules[0]),
        Blow(other, lost[1], state.ship(ship).fleet, ship, rules[1]),
    )
    # The boarder's comes first, whoever rolled first, since kegs go off in this order (A8.16).
    return deal(state, "boarding", blows[::-1] if (other, ship) in state.locked else blows, log)
