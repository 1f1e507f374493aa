"""Whose decision it is, and each order in a few words. A prompt may be shown to everybody."""

from searoom.core.language import capital, noun, template, tr
from searoom.core.measures import Least, length, on_tape
from searoom.games.amiraux import turn
from searoom.games.amiraux.moves import trapped, waters_of
from searoom.games.amiraux.orders import Begin, Draw, Fight, Fire, FireAll, Give, Move, Order, Pass, Play
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.victory import verdict
from searoom.games.amiraux.wording.names import (
    fleet_name,
    power_name,
    ship_name,
    short_name,
    side_name,
    turn_words,
)
from searoom.games.amiraux.wording.results import announce

_CARD_MOMENTS = {
    "pacts": template("The ships are about to move. If {ship} holds the pact, it may play it now."),
    "movement": template("{ship} cannot move this turn. If it holds the repair, it may play it now."),
    "evasion": template("All have fired. If {ship} holds the evasion, it may play it now."),
    "boarding": template("{ship} is about to fight. In secret, it may choose to play a boarding power."),
}
_PASSES = {
    "discussion": template("Give out no more powers"),
    "shooting": template("Hold fire"),
    "movement": template("Stay put"),
}
_LOTS = {
    "caravel": template("Draw lots: which caravel moves first?"),
    "galleon": template("Draw lots: which galleon moves first?"),
    "frigate": template("Draw lots: which frigate moves first?"),
}


def prompt(state: State) -> str:
    fleet = turn.to_act(state)
    if fleet is None:
        return announce(state, verdict(state).outcome)
    name, ship = fleet_name(state, fleet), turn.asked(state)
    if state.phase == "setup":
        return tr("The fleets are in place. Begin when all are ready.")
    if turn.lot_due(state):
        return _draw(state)
    if state.phase == "discussion":
        return tr("{fleet}: you may give each ship one secret power card.", fleet=name)
    if state.phase == "shooting":
        return tr(
            "{fleet} fires. Each ship may fire once from each side, at an enemy in its line of fire.",
            fleet=name,
        )
    if ship is None:
        first, second = (ship_name(state, ship) for ship in state.fights_due[0])
        return tr("{ship} and {other} fight on deck. Roll for both.", ship=first, other=second)
    if state.phase == "movement" and not state.held(ship):
        return _to_move(state, ship)
    return tr(_CARD_MOMENTS[state.phase], ship=ship_name(state, ship.id))


def describe(state: State, order: Order) -> str:
    match order:
        case Begin():
            return tr("Begin the game")
        case Draw():
            return _draw(state)
        case Pass():
            return tr(_PASSES.get(state.phase, template("Keep the card face down")))
        case Give():
            return tr(
                "Give {power} to {ship}", power=power_name(order.power), ship=short_name(state, order.ship)
            )
        case Play():
            return _play(state, order)
        case Move():
            return _playing(state, _move(state, order), () if order.anchor else order.play)
        case Fire():
            shot = tr(
                "Fire the {side} guns of {ship} at {target}",
                side=side_name(order.side),
                ship=short_name(state, order.ship),
                target=ship_name(state, order.target),
            )
            return _playing(state, shot, order.play)
        case FireAll():
            return tr("Fire at everything")
        case Fight():
            return _playing(state, tr("Roll for the boarding"), order.play)


def _to_move(state: State, ship: Ship) -> str:
    kind, name = state.kind(ship), ship_name(state, ship.id)
    if trapped(waters_of(state, ship)):
        return tr(
            "{ship} moves, and is trapped. "
            "It may sail into a collision, or back off up to {far} and then turn.",
            ship=name,
            far=length(kind.least_move, "in", exact=True),
        )
    if state.rules.turns_per_move == 1:
        text = template("{ship} moves {least} to {most}. It may turn once: at the start, middle or end.")
    else:
        text = template("{ship} moves {least} to {most}. It may turn at the start, the middle and the end.")
    least, most = on_tape(Least(kind.least_move), "in", exact=True), length(kind.speed, "in", exact=True)
    return tr(text, ship=name, least=least, most=most)


def _draw(state: State) -> str:
    if state.phase == "movement" and state.types_due:
        return tr(_LOTS[state.types_due[0]])
    return tr("Draw lots: who fires first?") if state.phase == "aiming" else tr("Draw lots")


def _card(state: State, ship: str) -> str:
    power = state.ship(ship).power
    return power_name(power) if power in CARDS else noun("the card")


def _play(state: State, order: Play) -> str:
    power = _card(state, order.ship)
    if order.target is not None:
        return tr("Play {power} on {target}", power=power, target=ship_name(state, order.target))
    if order.fleet is not None:
        return tr("Play {power} with {fleet}", power=power, fleet=fleet_name(state, order.fleet))
    return tr("Play {power}", power=power)


def _playing(state: State, order: str, ships: tuple[str, ...]) -> str:
    for ship in ships:
        order = tr("{order}, with {power}", order=order, power=_card(state, ship))
    return order


def _move(state: State, order: Move) -> str:
    """A list of steps, each a command that could stand alone."""
    kind = state.kind(state.ship(order.ship))
    half = Least(kind.least_move) if order.distance > 0 else kind.least_move
    far = length(abs(order.distance), "in", 0, half, kind.speed)
    steps = [tr("swing on the anchor")] if order.anchor == "before" else []
    if order.start:
        steps.append(tr("turn {turning}", turning=turn_words(order.start)))
    if order.distance:
        steps.append(tr("back off {far}", far=far) if order.distance < 0 else tr("sail {far}", far=far))
    else:
        steps.append(tr("stay put"))
    if order.middle:
        steps.append(tr("turn {turning} halfway", turning=turn_words(order.middle)))
    if order.end:
        steps.append(tr("then turn {turning}", turning=turn_words(order.end)))
    if order.board is not None:
        steps.append(tr("board {target}", target=ship_name(state, order.board)))
    if order.reorient:
        steps.append(tr("turn {turning} after any collision", turning=turn_words(order.reorient)))
    if order.anchor == "after":
        steps.append(tr("then swing on the anchor"))
    return capital(", ".join(steps))
