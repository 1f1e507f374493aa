"""Pictures and pages for the table: PNG, virtual-table maps, the set-up sheet and the table kits."""

from typing import Any

from searoom.core.game import AnyGame
from searoom.core.registry import about


def printouts_of(game: AnyGame) -> Any:
    """A game's module, with its reference's `columns`, its kit's `sections`, `STRENGTH` and `fleet_facts`."""
    return about(game.key).part("printouts.kit")
