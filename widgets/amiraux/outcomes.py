"""What a move or a salvo came to, in one sentence."""

from searoom.core.geometry import TOLERANCE
from searoom.core.language import tr
from searoom.core.measures import Least, length
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.moves import Contact, Plan
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import ship_name, thing_name, turn_words
from searoom.markup.readouts import changes


def move_words(plan: Plan) -> str:
    state, contact, kind = plan.waters.state, plan.contact, plan.waters.kind
    ship, far = (
        ship_name(state, plan.order.ship),
        length(abs(plan.sailed), "in", Least(kind.least_move), kind.speed),
    )
    if plan.approach:
        target = ship_name(state, plan.approach.target)
        return tr("{ship} comes alongside {target}, and boards it.", ship=ship, target=target)
    if contact:
        return _contact_words(state, ship, contact)
    if plan.order.distance < 0:
        return tr(
            "{ship} backs off {length}.", ship=ship, length=length(abs(plan.sailed), "in", 0, kind.least_move)
        )
    if len(plan.turns) == 1:
        turn = turn_words(plan.turns[0].angle)
        return tr("{ship} sails {length}, turning {turn}.", ship=ship, length=far, turn=turn)
    return tr("{ship} sails {length}.", ship=ship, length=far)


def _contact_words(state: State, ship: str, contact: Contact) -> str:
    thing = thing_name(state, contact.thing)
    if contact.kind == "stop":
        return tr("{ship} stops against {thing}, unharmed.", ship=ship, thing=thing)
    if contact.kind == "collision":
        return tr(
            "{ship} runs into {thing}, and takes {lost} damage.", ship=ship, thing=thing, lost=contact.lost
        )
    if (push := contact.push) and push.damage and push.stopped_by:
        return tr(
            "{ship} rams {target} for {lost} damage, and pushes it into {thing} for {more} more.",
            ship=ship,
            target=thing,
            lost=contact.damage,
            thing=thing_name(state, push.stopped_by),
            more=push.damage,
        )
    if push and push.distance > TOLERANCE:
        return tr(
            "{ship} rams {target} for {lost} damage, and pushes it {length}.",
            ship=ship,
            target=thing,
            lost=contact.lost,
            length=length(push.distance, "in", 0),
        )
    return tr("{ship} rams {target} for {lost} damage.", ship=ship, target=thing, lost=contact.lost)


def fire_words(before: State, after: State) -> str:
    return changes(GAME, before, after) or tr("Every die misses.")
