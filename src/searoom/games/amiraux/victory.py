"""Who has won, and by what (A10). Nothing here looks at where ships are."""

from typing import Literal, NamedTuple

from searoom.core.events import Outcome
from searoom.core.scenario.objectives import OUTRIGHT, outright_winners, points_won
from searoom.core.scenario.ships import fleets_in_play
from searoom.games.amiraux.state import State

Measure = Literal["points", "structure", "trophies", "powers"]


class Standing(NamedTuple):
    """One line of the score sheet. Its `ships` are all that are not sunk; one that waits scores nothing."""

    fleet: int
    ships: int
    structure: int
    trophies: int
    powers: int
    treasure: int
    objectives: int = 0
    """Points for those that it has met (S5.2)."""

    @property
    def points(self) -> int:
        return self.structure + self.trophies + self.objectives


class Comparison(NamedTuple):
    """The fleets still in the running by one measure, as (fleet, value), best first."""

    measure: Measure
    values: tuple[tuple[int, int], ...]


class Verdict(NamedTuple):
    """The result if the game ended now. A last fleet needs no comparison, and each tie adds one."""

    standings: tuple[Standing, ...]
    comparisons: tuple[Comparison, ...]
    outcome: Outcome


def standings(state: State) -> tuple[Standing, ...]:
    lines = []
    for i, fleet in enumerate(state.fleets):
        left = [ship for ship in state.ships if ship.fleet == i and ship.status != "sunk"]
        ships = [ship for ship in left if ship.status != "waiting"]
        structure, treasure = sum(s.structure for s in ships), sum(s.treasure for s in ships)
        lines.append(
            Standing(i, len(left), structure, fleet.trophies, len(fleet.hand), treasure, points_won(state, i))
        )
    return tuple(lines)


def last_fleet(state: State) -> bool:
    """Whether at most one fleet is left. A fleet that began alone sails on while it floats."""
    return fleets_in_play(state) < min(len(state.fleets), 2) or not state.fleets


def verdict(state: State) -> Verdict:
    lines = standings(state)
    ranked = state.rules.scoring == "ranked"
    running = [line for line in lines if line.ships]
    measures: tuple[Measure, ...] = ("structure", "trophies", "powers") if ranked else ("points", "powers")
    rule = "A10.1" if len(running) == 1 else "A10.2"
    if not running:
        running, measures, rule = list(lines), ("trophies",), "A10.3"

    def value(line: Standing, measure: Measure) -> int:
        """Objectives add to whichever measure is the score."""
        plain = {
            "points": line.points,
            "structure": line.structure,
            "trophies": line.trophies,
            "powers": line.powers,
        }[measure]
        return plain + line.objectives if measure == measures[0] != "points" else plain

    scores = tuple(value(line, measures[0]) for line in lines)
    if winners := outright_winners(state):
        return Verdict(lines, (), Outcome(winners, OUTRIGHT, scores))
    comparisons = []
    for measure in measures:
        if len(running) > 1:
            values = sorted(((line.fleet, value(line, measure)) for line in running), key=lambda v: -v[1])
            comparisons.append(Comparison(measure, tuple(values)))
            running = [line for line in running if value(line, measure) == values[0][1]]
    winners = tuple(line.fleet for line in running)
    return Verdict(lines, tuple(comparisons), Outcome(winners, "A10.3" if len(winners) > 1 else rule, scores))
