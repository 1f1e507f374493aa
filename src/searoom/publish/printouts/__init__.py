"""Pictures and pages for the table: PNG, virtual-table maps, the set-up sheet and the table kits."""

from importlib import import_module
from typing import Any

from searoom.core.game import AnyGame


def printouts_of(game: AnyGame) -> Any:
    """A game's module, with its reference's `columns`, its kit's `sections`, `STRENGTH` and `fleet_facts`."""
    return import_module(f"{__name__}.{game.key}_kit")
