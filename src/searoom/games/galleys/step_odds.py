"""The odds of steps that roll too many times in a row to be followed roll by roll."""

from fractions import Fraction

from searoom.core.dice import Dice, odds
from searoom.core.game import Result
from searoom.games.galleys import referee
from searoom.games.galleys.odds import round_odds
from searoom.games.galleys.orders import Fight, Order, RollOff
from searoom.games.galleys.state import State
from searoom.play.step_odds import ResultOdds, add, result_of

_Left = tuple[tuple[str, int, Fraction], ...]


def step_odds(state: State, order: Order, *, free: bool) -> ResultOdds | None:
    """None for a step that needs no help."""
    if not isinstance(order, Fight | RollOff):
        return None
    found: ResultOdds = {}
    # A roll-off harms nobody, and may be tied for ever.
    rounds = odds(lambda dice: _round(state, order, dice, free)) if isinstance(order, Fight) else {(): 1}
    for left, chance in rounds.items():
        for ship, vbu, share in left:
            add(found, ship, (vbu, "afloat" if vbu else "captured"), chance * share)
        for other in state.ships:
            if all(other.id != ship for ship, *_ in left):
                add(found, other.id, result_of(other), Fraction(chance))
    return found


def _round(state: State, order: Fight, dice: Dice, free: bool) -> _Left:
    """Whatever comes before the round is rolled, and the round itself is counted."""
    left: list[tuple[str, int, Fraction]] = []

    def counted(state: State, ship: str, target: str, dice: Dice) -> Result[State]:
        fought = round_odds(state, ship, target)
        for id, vbu in zip(fought.ships, fought.before, strict=True):
            left.extend((id, vbu - lost, chance) for lost, chance in fought.loss(id).items())
        return Result(state, ())

    referee.apply(state, order, dice, free=free, fight=counted)
    return tuple(left)
