"""Playing an order out on fresh dice, to see whether what the measure expects of it holds."""

from random import Random

from searoom.core.dice import Seeded
from searoom.play.debrief.measure import Decision


def trial(decision: Decision, order: object, seed: str) -> float:
    """How the fleet stands at the horizon, with good captains on all sides.

    It starts from the fleet's view, so the others' hidden cards are blanks. Each attack's luck is taken back
    out by its exact odds, which leaves the mean as it is and lets a few trials do the work of many.
    """
    game, choice, dice, whim = decision.game, decision.choice, Seeded(seed), Random(seed)
    state, total = choice.view, decision.outlook(order).later
    while True:
        after, events = game.apply(state, order, dice)
        for attack in decision.valuation.attacks(state, order, events):
            mean = sum(choice.worth(attack, loss) * float(chance) for loss, chance in attack.odds.items())
            total += mean - choice.worth(attack, attack.took)
        fleet = game.to_act(after)
        if fleet is None or (going := choice.within_horizon(after)) is None:
            return total + choice.margin(after)
        state = going
        order = game.advise(game.view(state, fleet), "good", whim).order
