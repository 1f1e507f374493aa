"""Playing an order out on fresh dice, to see whether what the measure expects of it holds."""

from collections import Counter
from collections.abc import Generator
from random import Random

from searoom.core.dice import Seeded
from searoom.core.game import ShipOrder
from searoom.play.debrief.measure import Decision


def trial(decision: Decision, order: object, seed: str) -> Generator[None, None, float]:
    """How the fleet stands at the horizon, with good captains on all sides. It pauses after each step.

    It starts from the fleet's view, so the others' hidden cards are blanks. Each attack's luck is taken back
    out by its exact odds, which leaves the mean as it is and lets a few trials do the work of many.
    """
    game, choice, given = decision.game, decision.choice, Counter[str]()
    state, total = choice.view, decision.outlook(order).later
    while True:
        # With one seed, the same sort of order to the same ship meets the same dice, whatever came before it.
        sort = f"{type(order).__name__}/{order.ship if isinstance(order, ShipOrder) else ''}"
        given[sort] += 1
        after, events = game.apply(state, order, Seeded(f"{seed}/{sort}/{given[sort]}"))
        for attack in decision.valuation.attacks(state, order, events):
            mean = sum(choice.worth(attack, loss) * float(chance) for loss, chance in attack.odds.items())
            total += mean - choice.worth(attack, attack.took)
        fleet = game.to_act(after)
        if fleet is None or (going := choice.within_horizon(after)) is None:
            return total + choice.margin(after)
        yield
        state = going
        order = game.advise(game.view(state, fleet), "good", Random(seed)).order
