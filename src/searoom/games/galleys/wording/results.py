"""How a game ended."""

from searoom.core.events import Outcome
from searoom.core.language import listed, number, template, tr
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import deserted, standing
from searoom.games.galleys.wording.phrases import fleet_name

_WINS = {
    "G8.1": template("{fleet} wins: the enemy has lost half its VD, and breaks."),
    "G8.3": template("{fleet} wins: time is up, and it has lost the smaller share of its VD."),
    "G8.4": template("{fleet} wins: time is up, and the pirates are unbroken."),
}


def outcome_text(state: State, outcome: Outcome) -> str:
    winner = fleet_name(state, outcome.winners[0]) if outcome.winners else None
    all_broken = all(standing(state, fleet).broken for fleet in range(len(state.fleets)))
    if outcome.rule == "G8.3" and all_broken and winner is not None:
        return tr("Both fleets break. {fleet} wins, having lost the smaller share of its VD.", fleet=winner)
    if outcome.rule == "G8.3" and not all_broken and deserted(state):
        return _deserted(winner)
    if winner is not None:
        result = tr(_WINS[outcome.rule], fleet=winner)
    elif all_broken:
        result = tr("The game is drawn: both fleets broke in the same turn.")
    else:
        result = tr("The game is drawn: time is up, and both fleets have lost the same share.")
    scores = listed(f"{fleet_name(state, i)} {number(vd)}" for i, vd in enumerate(outcome.scores))
    return " ".join((result, tr("Enemy VD sunk or captured: {scores}.", scores=scores)))


def _deserted(winner: str | None) -> str:
    if winner is None:
        return tr("Nobody is left to fight. Both have lost the same share of their VD, so it is a draw.")
    return tr("Nobody is left to fight. {fleet} wins, having lost the smaller share of its VD.", fleet=winner)
