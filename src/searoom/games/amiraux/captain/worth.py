"""What shots and boardings are worth on average, in points of structure."""

from functools import cache, lru_cache
from typing import Literal

from searoom.games.amiraux.aiming import TALLIES
from searoom.games.amiraux.boarding import BOARDING_POWERS, GRAPPLE_DAMAGE, Crew
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.odds import roll_ways, salvo_odds
from searoom.games.amiraux.ships import Band
from searoom.games.amiraux.state import Ship, State

_FORESIGHT = 2  # Boarding rolls looked ahead.


def mean_damage(dice: int, band: Band) -> float:
    return dice * sum(TALLIES[band].worth) / TALLIES[band].sides


PER_DIE = mean_damage(1, "short")
FAR_SHARE = mean_damage(1, "long") / PER_DIE


@cache
def shot_odds(dice: int, band: Band, structure: int) -> tuple[float, float]:
    """The damage to expect, none of it beyond a ship's last point; and the chance of taking that point."""
    chances = salvo_odds(dice, band).items()
    return (
        float(sum(chance * min(damage, structure) for damage, chance in chances)),
        float(sum(chance for damage, chance in chances if 0 < structure <= damage)),
    )


def turns_left(state: State) -> int:
    """After this one."""
    return max(state.rules.turns - state.turn, 0)


def boarding_worth(
    state: State, ship: Ship, target: Ship, spoils: tuple[float, float], rival: float = 1
) -> float:
    """What a ship stands to gain by boarding, less what it stands to lose.

    `spoils` is what each ship's loss is worth beyond its structure. `rival` weighs the target's points.
    """
    crew = Crew(ship.structure - GRAPPLE_DAMAGE, ship.power if ship.power in BOARDING_POWERS else None)
    rolls = min(turns_left(state) + 1, _FORESIGHT)
    lost, dealt, sunk, sinks = _fight(
        crew, target.structure - GRAPPLE_DAMAGE, rolls, state.rules.winner_loss_cap
    )
    return (dealt + GRAPPLE_DAMAGE) * rival + sinks * spoils[1] - lost - GRAPPLE_DAMAGE - sunk * spoils[0]


@lru_cache(maxsize=20_000)
def _fight(crew: Crew, theirs: int, rolls: int, cap: Literal["before", "after"]) -> tuple[float, ...]:
    """The structure that each side may expect to lose, and each side's chance of sinking."""
    if not (crew.structure and theirs and rolls):
        return 0, 0, not crew.structure, not theirs
    results = roll_ways(crew, Crew(theirs), HouseRules(winner_loss_cap=cap))
    lost = dealt = sunk = sinks = 0.0
    for (a, b), ways in results.items():
        later = _fight(Crew(a), b, rolls - 1, cap)
        lost, dealt = lost + ways * (crew.structure - a + later[0]), dealt + ways * (theirs - b + later[1])
        sunk, sinks = sunk + ways * later[2], sinks + ways * later[3]
    return tuple(total / sum(results.values()) for total in (lost, dealt, sunk, sinks))
