"""What shots and boardings are worth on average, in points of structure."""

from functools import cache, lru_cache

from searoom.games.amiraux.aiming import Band
from searoom.games.amiraux.boarding import BOARDING_POWERS, GRAPPLE_DAMAGE, Crew
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.odds import roll_ways, salvo_odds
from searoom.games.amiraux.state import Ship, State

_FORESIGHT = 2  # Boarding rolls looked ahead.
_CAUTION = 1.25  # A point of our own counts against every rival, and one of theirs only against them.


@cache
def mean_damage(dice: int, band: Band) -> float:
    return float(sum(damage * chance for damage, chance in salvo_odds(dice, band).items()))


@cache
def shot_worth(dice: int, band: Band, structure: int, trophy: int) -> float:
    """Nothing is gained by damage beyond a ship's last point, and that point brings the trophy."""
    chances = salvo_odds(dice, band).items()
    return float(
        sum(p * (structure + trophy if 0 < structure <= d else min(d, structure)) for d, p in chances)
    )


def turns_left(state: State) -> int:
    """After this one."""
    return max(state.rules.turns - state.turn, 0)


def boarding_worth(state: State, ship: Ship, target: Ship) -> float:
    """What a ship stands to gain by boarding, less what she stands to lose."""
    crew = Crew(ship.structure - GRAPPLE_DAMAGE, ship.power if ship.power in BOARDING_POWERS else None)
    trophies = state.kind(ship).trophy, state.kind(target).trophy
    rolls = min(turns_left(state) + 1, _FORESIGHT)
    return _fight(crew, target.structure - GRAPPLE_DAMAGE, trophies, rolls, state.rules)


@lru_cache(maxsize=20_000)
def _fight(crew: Crew, theirs: int, trophies: tuple[int, int], rolls: int, rules: HouseRules) -> float:
    if not (crew.structure and theirs):
        return trophies[1] * (not theirs) - _CAUTION * trophies[0] * (not crew.structure)
    if not rolls:
        return 0
    results = roll_ways(crew, Crew(theirs), rules)
    total = sum(
        ways * (theirs - b - _CAUTION * (crew.structure - a) + _fight(Crew(a), b, trophies, rolls - 1, rules))
        for (a, b), ways in results.items()
    )
    return total / sum(results.values())
