"""A board as it is offered for play: under the reader's edition."""

from functools import lru_cache
from typing import NamedTuple

from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario
from searoom.files.under_edition import Misfit, fitted, under


class Offered(NamedTuple):
    scenario: Scenario
    edition: str | None = None
    """The name of the reader's edition, if they have one."""
    misfit: bool = False
    """It could not be fitted to that, and so has the book's numbers."""


def offered(scenario: Scenario, *, shipped: bool) -> Offered:
    edition = edition_for(scenario.game.key)
    if edition is None or scenario.kind == "game":
        return Offered(scenario)
    return _fitted(scenario, edition) if shipped else Offered(under(scenario, edition), edition.name)


@lru_cache(maxsize=1)
def _fitted(board: Scenario, edition: Scenario) -> Offered:
    try:
        return Offered(fitted(board, edition), edition.name)
    except Misfit:
        return Offered(board, edition.name, misfit=True)
