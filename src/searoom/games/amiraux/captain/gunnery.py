"""Choosing targets, and when to play the salvo and chain shot."""

from collections import Counter

from searoom.core.events import number
from searoom.core.game import Advice, Skill
from searoom.games.amiraux.aiming import Sighting, dice_for, open_shots
from searoom.games.amiraux.captain.worth import mean_damage, shot_worth, turns_left
from searoom.games.amiraux.orders import Fire, FireAll, Order, Pass, Play
from searoom.games.amiraux.shooting import chain_targets
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import ship_name

_WORTH_DOUBLING = 1.6


def fire(state: State, fleet: int, skill: Skill) -> Advice[Order]:
    shots = open_shots(state, fleet)
    for ship in state.afloat(fleet):
        if ship.power == "salvo" and not ship.fired:
            arcs = {seen.side: seen.band for shooter, seen in reversed(shots) if shooter is ship}
            gain = sum(mean_damage(dice_for(state, ship, side), band) for side, band in arcs.items())
            if gain > (_WORTH_DOUBLING if skill == "good" and turns_left(state) and ship.structure else 0):
                return Advice(
                    Play(ship.id), f"Doubling these dice is worth about {number(gain, 1)} more damage."
                )
        elif ship.power == "chain-shot":
            free = [
                s for s in map(state.ship, chain_targets(state, ship)) if s.structure and not state.held(s)
            ]
            if free and turns_left(state):
                why = "A chained ship stays where she is next turn, so your whole fleet can line up on her."
                return Advice(Play(ship.id, min(free, key=lambda s: s.structure).id), why)
    if not shots:
        return Advice(Pass(), "Every arc with a target has fired.")
    arcs_with = Counter((ship.id, seen.side) for ship, seen in shots)
    choices = [(ship, seen) for ship, seen in shots if arcs_with[ship.id, seen.side] > 1]
    if skill == "easy" or not choices:
        return Advice(
            FireAll(fleet), "Shots cost nothing and cannot be saved up, so fire every arc that bears."
        )
    ship, seen = max(choices, key=lambda shot: _worth(state, *shot))
    why = (
        f"Of this arc's targets, {ship_name(state, seen.target)} is worth most: "
        f"she is at {seen.band} range with "
        f"{state.ship(seen.target).structure} structure, and the trophy goes to whoever takes the last point."
    )
    return Advice(Fire(ship.id, seen.side, seen.target), why)


def _worth(state: State, ship: Ship, seen: Sighting) -> float:
    target = state.ship(seen.target)
    worth = shot_worth(
        dice_for(state, ship, seen.side), seen.band, target.structure, state.kind(target).trophy
    )
    return worth - target.structure / 1000
