"""Losses, breaking and who has won (G8)."""

from fractions import Fraction
from typing import NamedTuple

from searoom.core.events import Outcome
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TYPES

FLAGSHIP_VD = 4
CAPTURE_BONUS = 1


def ship_vd(ship: Ship) -> int:
    """G9.4."""
    vd = TYPES[ship.type].vd
    return max(vd, FLAGSHIP_VD) if ship.flagship else vd


def vd_lost(ship: Ship) -> int:
    """G8.2."""
    return {"afloat": 0, "sunk": ship_vd(ship), "captured": ship_vd(ship) + CAPTURE_BONUS}[ship.status]


class Standing(NamedTuple):
    """A fleet's starting VD, and how much of it is lost."""

    vd: int
    lost: int

    @property
    def break_point(self) -> int:
        """G8.1."""
        return (self.vd + 1) // 2

    @property
    def broken(self) -> bool:
        return self.lost >= self.break_point > 0

    @property
    def share(self) -> Fraction:
        return Fraction(self.lost, self.vd or 1)


def standing(state: State, fleet: int) -> Standing:
    ships = state.ships_of(fleet)
    return Standing(sum(map(ship_vd, ships)), sum(map(vd_lost, ships)))


def verdict(state: State) -> Outcome | None:
    """The result if the turn ended now, or None if play would go on. A fleet scores the VD its enemy lost."""
    fleets = range(len(state.fleets))
    standings = [standing(state, fleet) for fleet in fleets]
    scores = tuple(sum(standings[other].lost for other in fleets if other != fleet) for fleet in fleets)
    unbroken = tuple(fleet for fleet in fleets if not standings[fleet].broken)
    if len(unbroken) < len(fleets):
        return Outcome(unbroken, "G8.1" if unbroken else "G8.3", scores)
    if state.turn < state.rules.turns:
        return None
    hunters = [fleet for fleet in fleets if state.fleets[fleet].mission == "repression"]
    if len(hunters) == 1 and len(fleets) > 1:
        return Outcome((state.opponent(hunters[0]),), "G8.4", scores)
    least = min((each.share for each in standings), default=0)
    best = tuple(fleet for fleet in fleets if standings[fleet].share == least)
    return Outcome(best if len(best) == 1 else (), "G8.3", scores)
