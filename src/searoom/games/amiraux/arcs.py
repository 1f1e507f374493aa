"""Where a ship's guns reach, as outlines, for `searoom.shapes`."""

from searoom.core.geometry import Outline
from searoom.games.amiraux.aiming import arc_of
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import State


def outlines(state: State, ship: str) -> dict[str, Outline]:
    """By side, out to long range and less the shadows of ships and land."""
    return {side: arc_of(state, state.ship(ship), side).long for side in SIDES}
