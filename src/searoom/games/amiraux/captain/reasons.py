"""Why a captain gives an order, put so as to teach the rule behind it."""

from math import dist

from searoom.core.geometry import Point, Pose, bearing, swing
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.games.amiraux.aiming import targets
from searoom.games.amiraux.captain.lookout import Lookout
from searoom.games.amiraux.captain.sea_room import cramped
from searoom.games.amiraux.moves import Plan
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import fleet_name, ship_name

_DESTINATIONS = {
    "escape": template("Make for {area}. A ship escapes when its move ends inside it."),
    "hold": template("Make for {area}, and plan ahead: a ship cannot stop there."),
}


def because(words: str, **blanks: object) -> Later:
    return Later(tr, words, **blanks)


def for_move(lookout: Lookout, order: Move, end: Pose, plan: Plan | None) -> str:
    why = _for_contact(lookout.state, plan) or _for_course(lookout, order, end)
    return tr("Swing round on the anchor first. {reason}", reason=why) if order.anchor == "before" else why


def _for_contact(state: State, plan: Plan | None) -> str:
    if plan and plan.approach:
        return tr(
            "Board {ship}. Each side adds its structure to the dice, and yours is {ours} against {theirs}.",
            ship=ship_name(state, plan.approach.target),
            ours=plan.waters.ship.structure,
            theirs=state.ship(plan.approach.target).structure,
        )
    if plan and (contact := plan.contact) and contact.kind == "ram" and contact.thing.ship is not None:
        return tr(
            "Ram {ship} for {damage} damage. A ram does not hurt the rammer.",
            ship=ship_name(state, contact.thing.ship),
            damage=contact.damage,
        )
    return ""


def _for_course(lookout: Lookout, order: Move, end: Pose) -> str:
    """A captain weighs many aims at once. Only one that this very move serves is given as the reason."""
    state, passage, ship, hunted = lookout.state, lookout.passage, lookout.ship, lookout.hunted
    start = ship.place
    if order.distance < 0:
        return tr("Every way forward ends in a collision, so back off: it costs no structure.")
    if order.play and not order.anchor:
        return tr("One move is not enough here, so play Full Sail and take a second.")
    if passage.destination and passage.aim in _DESTINATIONS:
        area = passage.destination.area
        if area.covers(end.at) or _closes(start, end, area.box.centre):
            return tr(_DESTINATIONS[passage.aim], area=area.name)
    if passage.aim == "treasure" and any(_closes(start, end, chest) for chest in state.treasure):
        return tr("Make for the treasure. A ship picks it up by ending its move beside it.")
    after = state.with_ship(ship.id, pose=end)
    if targets(after, after.ship(ship.id)):
        return tr("End with an enemy under your guns. The arcs are narrow, so aim with the whole ship.")
    ahead = start.ahead(lookout.kind.least_move)
    if order.turns and cramped(state, passage, end) < cramped(state, passage, ahead):
        return tr("Turn away from the reef while there is room. A ship cannot stop, and turns slowly.")
    if lookout.stakes.stands_off and lookout.eagerness < 0:
        if hunted and not _closes(start, end, hunted.place.at):
            return tr(
                "You are at or near the lead. Keep your distance, and let your rivals wear each other down."
            )
    elif hunted and _closes(start, end, hunted.place.at):
        return _for_closing(lookout, hunted)
    if hunted and _off_the_bow(end, hunted) < _off_the_bow(start, hunted) and order.turns:
        return tr(
            "There is no shot yet. Come round towards {ship}: it takes several moves.",
            ship=ship_name(state, hunted.id),
        )
    return tr("There is no shot from here. A ship must keep moving, and this move does it no harm.")


def _for_closing(lookout: Lookout, hunted: Ship) -> str:
    state, name = lookout.state, ship_name(lookout.state, hunted.id)
    if hunted.id in lookout.stakes.prizes:
        return tr("Close on {ship}. An objective depends on it.", ship=name)
    if len(state.fleets) > 2 and lookout.stakes.rivals[hunted.fleet] == 1:
        return tr(
            "There is no shot yet. Close on {ship}: {fleet} is the fleet to beat.",
            ship=name,
            fleet=fleet_name(state, hunted.fleet),
        )
    return tr("There is no shot yet. Close on {ship}.", ship=name)


def _closes(start: Pose, end: Pose, point: Point) -> bool:
    return dist(end.at, point) < dist(start.at, point)


def _off_the_bow(pose: Pose, other: Ship) -> float:
    return abs(swing(pose.heading, bearing(pose.at, other.place.at)))
