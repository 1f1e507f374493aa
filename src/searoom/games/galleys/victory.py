"""Losses, breaking and who has won (G8)."""

from fractions import Fraction
from typing import NamedTuple

from searoom.core.events import Outcome
from searoom.core.scenario.objectives import OUTRIGHT, outright_winners, points_won
from searoom.core.scenario.ships import fleets_in_play
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TYPES

FLAGSHIP_VD = 4
CAPTURE_BONUS = 1


def ship_vd(ship: Ship) -> int:
    """G9.4."""
    vd = ship.numbers.vd
    return max(vd, FLAGSHIP_VD) if ship.flagship else vd


def vd_lost(ship: Ship) -> int:
    """G8.2."""
    if ship.status == "captured":
        return ship_vd(ship) + CAPTURE_BONUS
    return ship_vd(ship) if ship.status == "sunk" else 0


class Standing(NamedTuple):
    """A fleet's starting VD, and its losses. They include `captures` (G8.2) and enemy `objectives` (S5.2)."""

    vd: int
    lost: int
    captures: int = 0
    objectives: int = 0

    @property
    def in_ships(self) -> int:
        return self.lost - self.captures - self.objectives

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
    vd = lost = captures = points = 0
    for ship in state.ships:
        if ship.fleet == fleet:
            vd += ship_vd(ship) if ship.own or ship.flagship else TYPES[ship.type].vd
            if ship.status != "afloat":
                lost += vd_lost(ship)
                captures += CAPTURE_BONUS * (ship.status == "captured")
    if state.objectives:
        points = sum(points_won(state, other) for other in range(len(state.fleets)) if other != fleet)
    return Standing(vd, lost + points, captures, points)


def deserted(state: State) -> bool:
    """Whether escapes have left nobody to fight (S4.4)."""
    escapes = any(ship.status == "escaped" for ship in state.ships)
    return escapes and fleets_in_play(state) < min(len(state.fleets), 2)


def ends(state: State) -> bool:
    """Whether the game would end by its own rules, if the turn ended now."""
    broken = any(standing(state, fleet).broken for fleet in range(len(state.fleets)))
    return broken or state.turn >= state.rules.turns or deserted(state)


def verdict(state: State) -> Outcome | None:
    """The result if the turn ended now, or None if play would go on. A fleet scores the VD its enemy lost."""
    fleets = range(len(state.fleets))
    standings = [standing(state, fleet) for fleet in fleets]
    scores = tuple(sum(standings[other].lost for other in fleets if other != fleet) for fleet in fleets)
    if winners := outright_winners(state):
        return Outcome(winners, OUTRIGHT, scores)
    if not ends(state):
        return None
    unbroken = tuple(fleet for fleet in fleets if not standings[fleet].broken)
    by_shares = not unbroken and len(fleets) > 1 and state.rules.both_break == "share"
    if len(unbroken) < len(fleets) and not by_shares:
        return Outcome(unbroken, "G8.1" if unbroken else "G8.3", scores)
    hunters = [fleet for fleet in fleets if state.fleets[fleet].mission == "repression"]
    if len(hunters) == 1 and len(fleets) > 1 and not by_shares:
        return Outcome((state.opponent(hunters[0]),), "G8.4", scores)
    least = min((each.share for each in standings), default=0)
    best = tuple(fleet for fleet in fleets if standings[fleet].share == least)
    return Outcome(best if len(best) == 1 else (), "G8.3", scores)
