"""Choosing targets, when to hold fire, and when to play the salvo and chain shot."""

from searoom.core.game import Advice
from searoom.core.language import template
from searoom.core.later import Later
from searoom.games.amiraux.aiming import Sighting, dice_for, open_shots
from searoom.games.amiraux.captain.reasons import because
from searoom.games.amiraux.captain.stakes import Stakes
from searoom.games.amiraux.captain.worth import PRICES, mean_damage, shot_odds, turns_left
from searoom.games.amiraux.orders import Fire, FireAll, Order, Pass, Play
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import ship_name

Shot = tuple[Ship, Sighting]

_SPARED = 0.5  # A rival who matters less than this is more use afloat, against the fleet that is ahead.

_ALL_FIRED = because(template("Every arc with a target has fired."))
_FIRE_ALL = because(
    template("Shots cost nothing and cannot be saved up, so fire every arc that has a target.")
)
_HOLD = because(
    template("Hold your fire. These ships are behind too, and you need them to fight the leader.")
)
_NEEDED = because(template("Hold your fire. Sinking one of these ships would go against an objective."))
_DOUBLE = because(template("This ship has a good shot now, so double its dice."))
_CHAIN = because(template("A chained ship stays where it is next turn, so your whole fleet can aim at it."))
_BEST = template("{ship} is the best target, by the score and the range. A trophy goes to whoever sinks it.")


def fire(state: State, fleet: int, *, sharp: bool) -> Advice[Order]:
    if not (shots := open_shots(state, fleet)):
        return Advice(Pass(), _ALL_FIRED)
    stakes = Stakes(state, fleet)
    wanted = [shot for shot in shots if not (sharp and _spared(stakes, shot))]
    if card := _card(stakes, wanted, sharp):
        return card
    if not wanted:
        needed = any(stakes.prizes.get(seen.target, 0) < 0 for _, seen in shots)
        return Advice(Pass(), _NEEDED if needed else _HOLD)
    arcs: dict[tuple[str, str], list[Shot]] = {}
    for shot in wanted:
        arcs.setdefault((shot[0].id, shot[1].side), []).append(shot)
    # Firing everything takes each arc's nearest target, which is listed first.
    best = [
        max(arc, key=lambda shot: _worth(stakes, shot)) if len(arc) > 1 else arc[0] for arc in arcs.values()
    ]
    if len(wanted) == len(shots):
        best = [shot for shot, arc in zip(best, arcs.values(), strict=True) if shot is not arc[0]]
    if not (sharp and best):
        return Advice(FireAll(fleet), _FIRE_ALL)
    ship, seen = best[0]
    return Advice(
        Fire(ship.id, seen.side, seen.target), because(_BEST, ship=Later(ship_name, state, seen.target))
    )


def _card(stakes: Stakes, shots: list[Shot], sharp: bool) -> Advice[Order] | None:
    state = stakes.state
    for ship in {ship.id: ship for ship, _ in shots if ship.power in ("salvo", "chain-shot")}.values():
        seen = [seen for shooter, seen in shots if shooter is ship]
        if ship.power == "salvo":
            arcs = {each.side: each.band for each in reversed(seen)}
            gain = sum(mean_damage(dice_for(state, ship, side), band) for side, band in arcs.items())
            if not ship.fired and gain > (
                PRICES["salvo"] if sharp and turns_left(state) and ship.structure else 0
            ):
                return Advice(Play(ship.id), _DOUBLE)
        elif turns_left(state):
            close = [state.ship(each.target) for each in seen if each.band == "short"]
            if free := [other for other in close if other.structure and not state.held(other)]:
                return Advice(Play(ship.id, max(free, key=stakes.point).id), _CHAIN)
    return None


def _spared(stakes: Stakes, shot: Shot) -> bool:
    target = stakes.state.ship(shot[1].target)
    if stakes.prizes.get(target.id, 0) < 0:
        return True
    idle = stakes.lead < 0 and stakes.rivals[target.fleet] < _SPARED and target.id not in stakes.prizes
    return idle and target.structure > 4 and turns_left(stakes.state) > 0


def _worth(stakes: Stakes, shot: Shot) -> float:
    ship, seen = shot
    target = stakes.state.ship(seen.target)
    damage, sinks = shot_odds(target.structure, (dice_for(stakes.state, ship, seen.side), seen.band))
    return damage * stakes.point(target) + sinks * stakes.sinking(target)
