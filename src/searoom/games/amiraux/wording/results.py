"""Who won, and why."""

from searoom.core.events import Outcome, listed, number
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import Comparison, Verdict
from searoom.games.amiraux.wording.names import fleet_name

_MEASURES = {
    "points": "Structure plus trophies",
    "structure": "Structure afloat",
    "trophies": "Trophies",
    "powers": "Powers in hand",
}


def announce(state: State, outcome: Outcome) -> str:
    winners = _winners(state, outcome)
    if outcome.rule == "A10.1":
        return f"{winners}, as the last fleet afloat."
    scores = listed(f"{fleet_name(state, i)} {number(score)}" for i, score in enumerate(outcome.scores))
    return f"{winners}. The scores are {scores}."


def explain(state: State, verdict: Verdict) -> list[str]:
    """The result step by step, with each tie and what broke it."""
    if not verdict.comparisons:
        return [announce(state, verdict.outcome)]
    lost = [fleet_name(state, line.fleet) for line in verdict.standings if not line.ships]
    lines = []
    if len(lost) == len(verdict.standings):
        lines.append("No ship is left afloat, so trophies alone decide.")
    elif lost:
        lines.append(f"With no ship afloat, {listed(lost)} cannot win.")
    for i, comparison in enumerate(verdict.comparisons):
        values = listed(_value(state, verdict, comparison, *entry) for entry in comparison.values)
        measure = _MEASURES[comparison.measure]
        lines.append(
            f"That is a tie, so compare {measure.lower()}: {values}." if i else f"{measure}: {values}."
        )
    still = "Nothing is left to break the tie, so " if len(verdict.outcome.winners) > 1 else ""
    return [*lines, f"{still}{_winners(state, verdict.outcome)}."]


def _value(state: State, verdict: Verdict, comparison: Comparison, fleet: int, value: int) -> str:
    line = verdict.standings[fleet]
    working = f"{line.structure} + {line.trophies} = " if comparison.measure == "points" else ""
    return f"{fleet_name(state, fleet)} {working}{value}"


def _winners(state: State, outcome: Outcome) -> str:
    names = listed(fleet_name(state, fleet) for fleet in outcome.winners) or "Nobody"
    return f"{names} share the win" if len(outcome.winners) > 1 else f"{names} wins"
