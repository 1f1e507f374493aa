"""The odds of a whole fleet's fire, which has too many results to follow one by one.

What one ship takes matters to another only if a keg goes off. So the rules are played a few times over,
with dice that bring every target a different total at once.
"""

from fractions import Fraction
from itertools import product
from math import ceil, prod
from typing import NamedTuple

from searoom.core.dice import totals
from searoom.games.amiraux.aiming import TALLIES, dice_for
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import FireAll, Order
from searoom.games.amiraux.powers import KEG_DAMAGE
from searoom.games.amiraux.shooting import nearest_shots
from searoom.games.amiraux.state import Ship, State
from searoom.play.step_odds import ResultOdds, add, followed


class _Damage(NamedTuple):
    """A total that one target may take, with faces that give it for each shot at it."""

    chance: Fraction
    faces: dict[int, tuple[int, ...]]


def step_odds(state: State, order: Order, *, free: bool) -> ResultOdds | None:
    """None for a step that needs no help."""
    if not isinstance(order, FireAll):
        return None
    damage = _damage(state, order.fleet)
    kegs = sum(ship.power == "keg" for ship in state.ships)
    groups = [_alike_to_others(state.ship(target), taken, kegs) for target, taken in damage.items()]
    found: ResultOdds = {}
    for chosen in product(*groups):
        shares = [sum(taken.chance for taken in group) for group in chosen]
        chance = Fraction(prod(shares))
        for run in range(max(map(len, chosen))):
            weights = dict.fromkeys((ship.id for ship in state.ships), chance * (run == 0))
            shots: dict[int, tuple[int, ...]] = {}
            for target, group, share in zip(damage, chosen, shares, strict=True):
                taken = group[min(run, len(group) - 1)]
                shots |= taken.faces
                weights[target] = chance * taken.chance / share * (run < len(group))
            faces = tuple(face for shot in sorted(shots) for face in shots[shot])
            for ship, ends in followed(GAME, state, order, free=free, first=faces).items():
                for result, share in ends.items():
                    add(found, ship, result, weights[ship] * share)
    return found


def _damage(state: State, fleet: int) -> dict[str, dict[int, _Damage]]:
    damage: dict[str, dict[int, _Damage]] = {}
    for shot, (ship, seen) in enumerate(nearest_shots(state, fleet)):
        count, tally = dice_for(state, ship, seen.side), TALLIES[seen.band]
        grown: dict[int, _Damage] = {}
        for points, so_far in damage.get(seen.target, {0: _Damage(Fraction(1), {})}).items():
            for roll in totals(count, tally):
                total = min(points + roll.total, state.ship(seen.target).structure)
                chance = so_far.chance * Fraction(roll.ways, tally.sides**count)
                known = grown.get(total, _Damage(Fraction(0), so_far.faces | {shot: roll.faces}))
                grown[total] = known._replace(chance=known.chance + chance)
        damage[seen.target] = grown
    return damage


def _alike_to_others(ship: Ship, damage: dict[int, _Damage], kegs: int) -> list[list[_Damage]]:
    """A keg's totals go by how many blasts it would then take to sink it. Other ships' are all alike."""
    groups: dict[int, list[_Damage]] = {}
    for points, taken in damage.items():
        blasts = min(ceil((ship.structure - points) / KEG_DAMAGE), kegs) if ship.power == "keg" else 0
        groups.setdefault(blasts, []).append(taken)
    return list(groups.values())
