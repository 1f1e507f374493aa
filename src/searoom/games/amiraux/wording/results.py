"""Who won, and why."""

from searoom.core.events import Outcome
from searoom.core.language import listed, number, template, tr, trn
from searoom.core.scenario.objectives import points_won
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import Comparison, Verdict
from searoom.games.amiraux.wording.names import fleet_name

# Each as the first comparison, and as one that breaks a tie.
_MEASURES = {
    "points": (
        template("Structure plus trophies: {values}."),
        template("That is a tie, so compare structure plus trophies: {values}."),
    ),
    "structure": (
        template("Structure afloat: {values}."),
        template("That is a tie, so compare structure afloat: {values}."),
    ),
    "trophies": (template("Trophies: {values}."), template("That is a tie, so compare trophies: {values}.")),
    "powers": (
        template("Powers in hand: {values}."),
        template("That is a tie, so compare powers in hand: {values}."),
    ),
}

_WITH_OBJECTIVES = {
    "points": template("Structure plus trophies plus objectives: {values}."),
    "structure": template("Structure afloat plus objectives: {values}."),
    "trophies": template("Trophies plus objectives: {values}."),
}


def announce(state: State, outcome: Outcome) -> str:
    if outcome.rule == "A10.1" and len(outcome.winners) == 1:
        return tr("{fleet} wins, as the last fleet afloat.", fleet=fleet_name(state, outcome.winners[0]))
    scores = listed(f"{fleet_name(state, i)} {number(score)}" for i, score in enumerate(outcome.scores))
    counted = (
        trn(
            "That counts {count} point from objectives for {fleet}.",
            "That counts {count} points from objectives for {fleet}.",
            points,
            fleet=fleet_name(state, fleet),
        )
        for fleet in range(len(state.fleets))
        if (points := points_won(state, fleet))
    )
    return " ".join((_winners(state, outcome), tr("The scores are {scores}.", scores=scores), *counted))


def explain(state: State, verdict: Verdict) -> list[str]:
    """The result step by step, with each tie and what broke it."""
    if not verdict.comparisons:
        return [announce(state, verdict.outcome)]
    lost = [fleet_name(state, line.fleet) for line in verdict.standings if not line.ships]
    lines = []
    if len(lost) == len(verdict.standings):
        lines.append(tr("No ship is left afloat, so no structure counts."))
    elif lost:
        lines.append(tr("With no ship afloat, {fleets} cannot win.", fleets=listed(lost)))
    for i, comparison in enumerate(verdict.comparisons):
        # Objectives add to the first measure only (S5.2).
        aims = not i and any(verdict.standings[fleet].objectives for fleet, _ in comparison.values)
        values = listed(_value(state, verdict, comparison, aims, *entry) for entry in comparison.values)
        text = _WITH_OBJECTIVES[comparison.measure] if aims else _MEASURES[comparison.measure][i > 0]
        lines.append(tr(text, values=values))
    if len(verdict.outcome.winners) > 1:
        names = listed(fleet_name(state, fleet) for fleet in verdict.outcome.winners)
        return [*lines, tr("Nothing is left to break the tie, so {fleets} share the win.", fleets=names)]
    return [*lines, _winners(state, verdict.outcome)]


def _value(state: State, verdict: Verdict, comparison: Comparison, aims: bool, fleet: int, value: int) -> str:
    line = verdict.standings[fleet]
    terms = {"points": [line.structure, line.trophies], "structure": [line.structure]}.get(
        comparison.measure, [line.trophies]
    ) + [line.objectives] * aims
    working = f"{' + '.join(map(str, terms))} = " if terms[1:] else ""
    return f"{fleet_name(state, fleet)} {working}{value}"


def _winners(state: State, outcome: Outcome) -> str:
    names = [fleet_name(state, fleet) for fleet in outcome.winners]
    if len(names) > 1:
        return tr("{fleets} share the win.", fleets=listed(names))
    return tr("{fleet} wins.", fleet=names[0]) if names else tr("Nobody wins.")
