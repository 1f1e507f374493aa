"""What shots and boardings are worth on average, in points of structure."""

from functools import cache, lru_cache
from typing import Literal

from searoom.games.amiraux.aiming import TALLIES
from searoom.games.amiraux.boarding import BOARDING_POWERS, GRAPPLE_DAMAGE, Crew
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.odds import roll_ways, salvo_odds
from searoom.games.amiraux.ships import Band
from searoom.games.amiraux.state import Ship, State

PRICES = {"repair": 4, "evasion": 3, "salvo": 2, "anchor": 1.3}
"""What a card must gain to be worth playing now."""
_FORESIGHT = 2  # Boarding rolls looked ahead.


def mean_damage(dice: int, band: Band) -> float:
    return dice * sum(TALLIES[band].worth) / TALLIES[band].sides


PER_DIE = mean_damage(1, "short")
FAR_SHARE = mean_damage(1, "long") / PER_DIE


@cache
def shot_odds(structure: int, *salvos: tuple[int, Band]) -> tuple[float, float]:
    """The damage to expect, none of it beyond a ship's last point; and the chance of taking that point."""
    damage = sinks = 0.0
    for dealt, chance in salvo_odds(*salvos[0]).items() if structure and salvos else ():
        more, finished = (0, 1) if dealt >= structure else shot_odds(structure - dealt, *salvos[1:])
        damage, sinks = damage + chance * (min(dealt, structure) + more), sinks + chance * finished
    return damage, sinks


def turns_left(state: State) -> int:
    """After this one."""
    return max(state.rules.turns - state.turn, 0)


def card_price(state: State, ship: Ship) -> float:
    """What it is worth to keep a ship's card for another turn."""
    returns = state.rules.powers_return and state.has_admiral(ship.fleet)
    return PRICES.get(ship.power or "", 0) if turns_left(state) and ship.structure and not returns else 0


def boarding_worth(
    state: State,
    ship: Ship,
    target: Ship,
    spoils: tuple[float, float],
    rival: float = 1,
    grapple: int = GRAPPLE_DAMAGE,
) -> float:
    """What a ship stands to gain by boarding, less what it stands to lose.

    `spoils` is what each ship's loss is worth beyond its structure. `rival` weighs the target's points.
    """
    crew = Crew(ship.structure - grapple, ship.power if ship.power in BOARDING_POWERS else None)
    rolls = min(turns_left(state) + 1, _FORESIGHT)
    lost, dealt, sunk, sinks = _fight(crew, target.structure - grapple, rolls, state.rules.winner_loss_cap)
    return (dealt + grapple) * rival + sinks * spoils[1] - lost - grapple - sunk * spoils[0]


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
