"""What each roll is for, to read after "dice for". Every fleet sees a roll, so none holds a card's face."""

from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.core.registry import game_for
from searoom.games.amiraux.ships import Side
from searoom.games.amiraux.state import State

FIRING_LOT = Later(tr, template("the order of fire"))
MOVING_LOTS = {
    "caravel": Later(tr, template("which caravel moves first")),
    "galleon": Later(tr, template("which galleon moves first")),
    "frigate": Later(tr, template("which frigate moves first")),
}
_GUNS = {
    "port": template("the port guns of {ship}"),
    "starboard": template("the starboard guns of {ship}"),
    "bow": template("the bow guns of {ship}"),
    "stern": template("the stern guns of {ship}"),
}


def guns(state: State, ship: str, side: Side) -> Later:
    return Later(_of, _GUNS[side], state.seen_by(None), ship)


def boarding(state: State, ship: str) -> Later:
    return Later(_of, template("the crew of {ship}"), state.seen_by(None), ship)


def _of(words: str, state: State, ship: str) -> str:
    return tr(words, ship=game_for("amiraux").ship_name(state, ship))
