"""What damage is worth to a fleet that means to win: by the score, the turns left and the objectives."""

from itertools import repeat
from math import dist, exp, inf

from searoom.core.geometry import Point
from searoom.core.scenario.objectives import points_won
from searoom.games.amiraux.captain.worth import turns_left
from searoom.games.amiraux.state import Ship, State
from searoom.play.objectives import prizes

WIN = 40.0
"""What an outright win is worth, in points of structure."""
_CLOSE = 1.5  # A rival this far behind the best matters a third as much...
_CLOSE_A_TURN = 0.4  # ...and this much further for each turn that is left.
_LEAST = 0.03
_CROWDED = 1.6  # With several rivals, a point lost counts against them all.
_IN_THE_RUNNING = 5  # The points by which a fleet may trail, and still hope to win without attacking.
_BEATEN = 1000
_SHELTER = 0.8  # The points that a fleet may be expected to save for each inch that it is from the fight.
_FINISH = 0.5  # How much of a ship's trophy is put down to each point that it has left.
_SIDESHOW = 0.2  # What other ships count for, while sinking one would decide the game.
_OWN_TROPHY = 0.7
_PRUDENCE = 0.3  # How much warier a fleet is when it is safely ahead, and bolder when it is far behind.


class Stakes:
    """`rivals` has what a point taken from each fleet is worth: 1 for the one to beat, and 0 for our own."""

    def __init__(self, state: State, fleet: int) -> None:
        self.state, self.fleet, left = state, fleet, turns_left(state)
        self.prizes = prizes(state, fleet, WIN) if state.objectives else {}
        decisive = any(worth >= WIN and state.ship(id).fleet != fleet for id, worth in self.prizes.items())
        self._others = _SIDESHOW if decisive else 1
        scores = _prospects(state, left)
        own, scores[fleet] = scores[fleet], -inf
        best, close = max(scores), _CLOSE + _CLOSE_A_TURN * left
        self.rivals = [0 if score == -inf else max(_LEAST, exp((score - best) / close)) for score in scores]
        self.lead = own - best
        self.prudence = 1 + _PRUDENCE * max(-1, min(1, self.lead / (3 + 2 * left)))
        if len(scores) > 2:
            self.prudence *= _CROWDED
        self.stands_off = len(scores) > 3 and not state.objectives and self.lead > -_IN_THE_RUNNING
        """Among three rivals, a fight costs both sides more than it gains, so only those behind seek one."""

    def sinking(self, ship: Ship) -> float:
        """What its loss is worth beyond its structure: to us if it is an enemy, and to them if not."""
        trophy = self.state.kind(ship).trophy * (_OWN_TROPHY if ship.fleet == self.fleet else 1)
        return trophy + self.prizes.get(ship.id, 0)

    def point(self, ship: Ship) -> float:
        """What one point of damage to it is worth, or costs."""
        plain = 1 if ship.fleet == self.fleet else self.rivals[ship.fleet]
        left = max(ship.structure, 2)
        if ship.id in self.prizes:
            return plain + self.sinking(ship) / left
        return self._others * (plain + _FINISH * self.sinking(ship) / left * min(1, 5 / left))


def _prospects(state: State, left: int) -> list[float]:
    """Each fleet's score, with something more for one that is out of the fight."""
    count = len(state.fleets)
    scores, leaders = [0.0] * count, dict[int, Point]()
    for ship in state.ships:
        if ship.structure:
            scores[ship.fleet] += ship.structure
            if (
                ship.status == "afloat"
                and ship.pose
                and (ship.fleet not in leaders or ship.type == "frigate")
            ):
                leaders[ship.fleet] = ship.pose[:2]
    shelter, farthest = _SHELTER * min(left, 3) / 3 * (len(leaders) > 2), 1.5 * state.rules.long_range
    for i, fleet in enumerate(state.fleets):
        scores[i] += fleet.trophies if scores[i] else -_BEATEN
        if state.objectives:
            scores[i] += points_won(state, i)
        if shelter and (at := leaders.get(i)):
            scores[i] += shelter * min(sorted(map(dist, leaders.values(), repeat(at)))[1], farthest)
    return scores
