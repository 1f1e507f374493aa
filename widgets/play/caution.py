"""Keeping a player from a plainly bad order, by the debrief's own measure."""

from collections.abc import Sequence
from typing import cast

from markupsafe import Markup

from searoom.core.game import AnyGame, Game, O, S, State
from searoom.core.language import tr
from searoom.markup.readouts import verdict
from searoom.play.debrief.measure import cost_words, decisions, plainly_bad


def sound(game: Game[S, O], view: S, order: O, *, steered: bool) -> O:
    """The order, or if it is plainly bad the plainest one that is not. It is no hint, so not the best.

    One that is not `steered` is given as it stands, so it must not be even a lesser mistake.
    """
    unfit = ("plainly_bad",) if steered else ("plainly_bad", "mistake")
    for decision in () if game.faults(view, order) else decisions(cast(AnyGame, game), view, order):
        if decision.covers(order) and decision.glance(order) > decision.valuation.as_good:
            orders = cast(list[O], [order, *decision.choice.others(), *decision.advised])
            order = next((each for each in orders if decision.verdict(each).grade not in unfit), order)
    return order


def warning(game: AnyGame, view: State, orders: Sequence[object]) -> Markup | None:
    """Against the first of these that is legal now and plainly bad."""
    verdicts = (plainly_bad(game, view, order) for order in orders if not game.faults(view, order))
    found = next(filter(None, verdicts), None)
    if not (found and found.remark):
        return None
    said = tr(
        "Careful: this order looks like a mistake that costs about {cost}. “{order}” would do better.",
        cost=cost_words(game, found.cost),
        order=game.describe(view, found.better),
    )
    return verdict(said, "warn", found.remark.rule)
