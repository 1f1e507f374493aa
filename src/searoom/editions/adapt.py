"""The one way to put a scenario under an edition: try candidates, and take the first that still holds."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from searoom.core.language import tr
from searoom.editions.boards import board_layouts, new_faults
from searoom.editions.merging import merged_rules, with_edition, with_rules
from searoom.files.scenario import Scenario


class Adapted(NamedTuple):
    scenario: Scenario
    fits: bool = True
    """False if no candidate held. The scenario then keeps its own sizes and distances."""


def adapt(
    scenario: Scenario,
    edition: Scenario | None,
    still_holds: Callable[[Scenario], bool] = lambda _: True,
    *,
    shipped: bool = False,
) -> Adapted:
    """Only what is `shipped` is laid out again. A record, an edition and another game's file never change."""
    is_record = scenario.kind == "game" and not (shipped or scenario.lesson)
    if edition is None or is_record or scenario.edition or edition.game.key != scenario.game.key:
        return Adapted(scenario)
    for candidate in _candidates(scenario, edition, shipped):
        if candidate == scenario or still_holds(candidate):
            return Adapted(candidate)
    return Adapted(scenario, fits=False)


@lru_cache(maxsize=8)
def adapt_board(board: Scenario, edition: Scenario | None) -> Adapted:
    """A shipped board, which must break no more rules of setting up than it did."""
    return adapt(board, edition, lambda each: not new_faults(board, each), shipped=True)


def why_board_misfits(board: Scenario, edition: Scenario | None) -> str:
    likeliest = adapt(board, edition, shipped=True).scenario
    cause = board.game.say(likeliest.state, new_faults(board, likeliest)[0])
    return tr("This board cannot be fitted to the edition's table and models. {cause}", cause=cause)


def _candidates(scenario: Scenario, edition: Scenario, shipped: bool) -> Iterable[Scenario]:
    if not (shipped or scenario.lesson):
        return [with_edition(scenario, edition)]
    if scenario.kind == "scenario" and not scenario.lesson:
        return board_layouts(scenario, edition)
    # Imported late, since it is slow to import and most readers have no edition.
    from searoom.editions.positions import position_layouts

    ruled = with_rules(scenario, merged_rules(scenario, edition))
    return position_layouts(scenario, ruled) if shipped else [ruled]
