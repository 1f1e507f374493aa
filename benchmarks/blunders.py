"""Blunders to plant in good captains' games, each defined by the rules and not by the debrief's measure."""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from random import Random
from typing import NamedTuple

from searoom import Match
from searoom.core.dice import Seeded
from searoom.games.amiraux import orders as sail
from searoom.games.amiraux import turn
from searoom.games.amiraux.aiming import dice_for, open_shots
from searoom.games.amiraux.game import GAME as AMIRAUX
from searoom.games.amiraux.moving import plan_move
from searoom.games.galleys import orders as oar
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.captain.decisions import TEMPERS
from searoom.games.galleys.captain.helm import Navigator
from searoom.games.galleys.game import GAME as GALLEYS
from searoom.games.galleys.judge import in_full
from searoom.games.galleys.menu import orders_for
from searoom.games.galleys.moves import plan
from searoom.play.captains import advice


class Blunder(NamedTuple):
    """`orders(state, advised)` yields the ways to make it now, each as the orders that it takes."""

    name: str
    board: str
    orders: Callable
    prepare: Callable = lambda state, advised: advised


def _menu(state, advised):
    """The orders of the galley that the captain would give one to."""
    return orders_for(state, advised.ship) if isinstance(advised, oar.ShipOrder) else []


def aground(state, advised):
    for order in _menu(state, advised):
        if isinstance(order, oar.Move | oar.Wheel) and plan(state, in_full(state, order)).stop == "land":
            yield [order]


def outnumbered(state, advised):
    """It starts a boarding with at most half the enemy's dice."""
    for order in _menu(state, advised):
        if isinstance(order, oar.Fight) and order != advised and not state.fighting(order.ship):
            ours, theirs = (
                sum(p.total for p in side.pools) for side in next_round(state, order.ship, order.target)
            )
            if 2 * ours <= theirs:
                yield [order]


def _flanked(state, ship):
    """Whether a good captain of the enemy's, moving now, would make a periplous on it within two moves."""
    table = replace(state, side=1 - state.ship(ship).fleet, activation=None, activated=frozenset())
    for enemy in table.afloat:
        if (
            enemy.fleet == table.side
            and not table.stationary(enemy.id)
            and dist(enemy.place.at, table.ship(ship).place.at) < 20
        ):
            course = Navigator(table, enemy, TEMPERS["good"], Random(0)).best()
            if course.ram and (course.target, course.ram.kind) == (ship, "periplous") and course.moves <= 2:
                return True
    return False


def flank(state, advised):
    """With the enemy to move next, it wheels and stops so, where it was not open to a periplous before."""
    if state.activation or state.side != state.first or not isinstance(advised, oar.Move | oar.Wheel):
        return
    for order in [order for order in _menu(state, advised) if isinstance(order, oar.Wheel)][:2]:
        if not plan(state, order).stop:
            after = GALLEYS.apply(state, order, Seeded(0)).state
            if after.activation and _flanked(after, order.ship) and not _flanked(state, order.ship):
                yield [order, oar.Hold(order.ship)]


def reef(state, advised):
    if isinstance(advised, sail.Move) and advised.distance > 0 and not plan_move(state, advised).contact:
        for order in AMIRAUX.options(state):
            contact = isinstance(order, sail.Move) and plan_move(state, order).contact
            if contact and contact.kind == "collision" and contact.thing.ship is None:
                yield [order]


def held_broadside(state, advised):
    if isinstance(advised, sail.Fire | sail.FireAll):
        shots = open_shots(state, state.fleets_due[0])
        if any(seen.side in ("port", "starboard") and state.ship(seen.target).structure for _, seen in shots):
            yield [sail.Pass()]


def hopeless_boarding(state, advised):
    """It boards a ship with at least 4 more structure."""
    if isinstance(advised, sail.Move):
        for order in AMIRAUX.options(state):
            target = isinstance(order, sail.Move) and order.board
            if target and state.ship(target).structure >= state.ship(order.ship).structure + 4:
                yield [order]


def repair_on_galleon(state, advised):
    gift = isinstance(advised, sail.Give) and state.ship(advised.ship).type == "galleon" and state.turn == 1
    return replace(advised, power="repair") if gift else advised


def wasted_power(state, advised):
    """With turns to come: a repair or an evasion for at most 1 point, or a salvo for at most 2 long shots."""
    if state.turn >= state.rules.turns - 1:
        return
    for order in AMIRAUX.options(state) if state.phase == "shooting" else ():
        if isinstance(order, sail.Play) and (ship := state.ship(order.ship)).power == "salvo":
            arcs = {
                seen.side: seen.band for each, seen in open_shots(state, ship.fleet)[::-1] if each is ship
            }
            if "short" not in arcs.values() and sum(dice_for(state, ship, side) for side in arcs) <= 2:
                yield [order]
    if ship := turn.asked(state):
        evades = state.phase == "evasion" and ship.power == "evasion" and ship.shot == 1 and ship.structure
        sound = state.kind(ship).structure - ship.structure <= 1
        if evades or (state.phase == "movement" and ship.power == "repair" and sound):
            yield [sail.Play(ship.id)]


BLUNDERS = (
    Blunder("Rowing aground", "galleys/twin-islands", aground),
    Blunder("Showing a flank", "galleys/open-sea", flank),
    Blunder("A hopeless boarding", "galleys/mylae", outnumbered),
    Blunder("A hopeless boarding", "amiraux/two-fleets", hopeless_boarding),
    Blunder("Sailing onto a reef", "amiraux/the-skerries", reef),
    Blunder("Holding a broadside", "amiraux/two-fleets", held_broadside),
    Blunder("A wasted power", "amiraux/two-fleets", wasted_power, repair_on_galleon),
)


def planted(board, blunder, seed):
    """At most two whole games, each with the blunder at one random chance; and its fleet and steps."""
    clean, random, left = Match(board, seed), Random(seed), 2
    while clean.to_act is not None:
        order = advice(clean).order
        clean.apply(blunder.prepare(clean.state, order) if seed % 2 else order)
    for at in random.sample(range(clean.at), clean.at):
        if left and (ways := list(blunder.orders(clean.moments[at].state, clean.moments[at + 1].step.order))):
            match, left = clean.copy(), left - 1
            match.go_to(at)
            fleet = match.to_act
            for order in random.choice(ways):
                match.apply(order)
            steps = range(at + 1, match.at + 1)
            while match.to_act is not None:
                match.apply(advice(match).order)
            yield match, fleet, steps
