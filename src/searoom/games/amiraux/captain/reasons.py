"""Why a captain gives an order, put so as to teach the rule behind it."""

from searoom.core.geometry import Pose, direction
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.games.amiraux.captain.lookout import Lookout
from searoom.games.amiraux.captain.sea_room import cramped
from searoom.games.amiraux.moves import Plan
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import fleet_name, ship_name

_DESTINATIONS = {
    "escape": template("Make for {area}. A ship escapes when her move ends inside it."),
    "hold": template("Make for {area}, and plan ahead: a ship cannot stop there."),
}


def because(words: str, **blanks: object) -> Later:
    return Later(tr, words, **blanks)


def for_move(lookout: Lookout, order: Move, end: Pose, plan: Plan | None) -> str:
    why = _for_contact(lookout.state, plan) or _for_course(lookout, order, end)
    return tr("Swing round on the anchor first. {reason}", reason=why) if order.anchor else why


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
            "Ram {ship} for {damage} damage. Your own ship is not hurt.",
            ship=ship_name(state, contact.thing.ship),
            damage=contact.damage,
        )
    return ""


def _for_course(lookout: Lookout, order: Move, end: Pose) -> str:
    state, passage, hunted = lookout.state, lookout.passage, lookout.hunted
    if order.distance < 0:
        return tr("Every way forward ends in a collision, so back off: it costs no structure.")
    if order.play and not order.anchor:
        return tr("One move is not enough here, so play Full Sail and take a second.")
    if passage.destination and passage.aim in _DESTINATIONS:
        return tr(_DESTINATIONS[passage.aim], area=passage.destination.area.name)
    if passage.aim == "treasure":
        return tr("Make for the treasure. A ship picks it up by ending her move beside it.")
    if lookout.exchange(*end.at, *direction(end.heading))[0] >= 0.5:
        return tr("End with an enemy under your guns. The arcs are narrow, so aim with the whole ship.")
    if cramped(state, passage, lookout.ship.place.ahead(lookout.kind.least_move)):
        return tr("Turn away from the reef while there is room. A ship cannot stop, and turns slowly.")
    if lookout.stakes.stands_off and lookout.eagerness < 0:
        return tr(
            "You are at or near the lead. Keep your distance, and let your rivals wear each other down."
        )
    if hunted and hunted.id in lookout.stakes.prizes:
        return tr("Close on {ship}. An objective depends on her.", ship=ship_name(state, hunted.id))
    if hunted and len(state.fleets) > 2 and lookout.stakes.rivals[hunted.fleet] == 1:
        return tr(
            "There is no good shot yet. Close on {fleet}, the fleet to beat.",
            fleet=fleet_name(state, hunted.fleet),
        )
    return tr("There is no good shot yet. Close on the enemy, and keep out of her line of fire.")
