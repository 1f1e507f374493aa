"""What ships are worth to a fleet that means to win: by the losses, the turns left and the objectives."""

from functools import cache
from itertools import product

from searoom.core.dice import PIPS, totals
from searoom.games.galleys.captain.worth import Profile, Threat, blow_gain, profile_of, threat
from searoom.games.galleys.discipline import leader_bonus
from searoom.games.galleys.ramming import Ram
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.victory import standing
from searoom.play.objectives import prizes

_CLOSING = 4  # With so few turns left, a fleet that would not win on time must attack.


class Stakes:
    """`caution` and `eagerness` multiply a captain's own, and `win` is what an outright win is worth."""

    def __init__(self, state: State, fleet: int) -> None:
        self.state, self._profiles = state, dict[str, Profile]()
        enemy = state.opponent(fleet)
        ours, theirs = standing(state, fleet), standing(state, enemy)
        self.win = float(max(ours.break_point, theirs.break_point))
        self.prizes = prizes(state, fleet, self.win) if state.objectives else {}
        self.initiative = _initiative(leader_bonus(state, fleet) - leader_bonus(state, enemy))
        """Its chance of moving first next turn."""
        self.caution, self.eagerness = 1.0, 1.0
        if ours.broken or theirs.broken:
            self.caution = 0.0 if ours.broken else 1.5  # Only this turn is left.
        elif state.rules.turns - state.turn < _CLOSING:
            missions = [each.mission == "repression" for each in (state.fleets[fleet], state.fleets[enemy])]
            ahead = missions[1] if any(missions) else ours.lost * theirs.vd < theirs.lost * ours.vd
            self.caution, self.eagerness = (1.3, 0.3) if ahead else (0.6, 3)

    def profile(self, ship: Ship) -> Profile:
        if (found := self._profiles.get(ship.id)) is None:
            found = self._profiles[ship.id] = profile_of(self.state, ship, round(self.prizes.get(ship.id, 0)))
        return found

    def worth(self, ship: Ship) -> float:
        """What it would still gain to sink it."""
        return self.profile(ship).stake.worth

    def threat(self, attacker: Ship, target: Ship) -> Threat:
        return threat(self.state.rules, self.profile(attacker), self.profile(target))

    def ram_gain(self, ram: Ram) -> float:
        state = self.state
        ship, target = (self.profile(state.ship(id)).stake for id in (ram.ship, ram.target))
        friends = sum(state.ship(friend).vbu for friend in state.fighting(ram.target))
        locked = sum(self.worth(state.ship(other)) for other in state.locked_with(ram.target))
        return blow_gain(ram, ship._replace(dice=ship.dice + friends), target, locked)


@cache
def _initiative(lead: int) -> float:
    rolls = [(a.total + lead - b.total, a.ways * b.ways) for a, b in product(totals(2, PIPS), repeat=2)]
    return sum(ways for margin, ways in rolls if margin > 0) / sum(ways for margin, ways in rolls if margin)
