"""Whose decision it is, and each order in a few words. A prompt may be shown to everybody."""

from searoom.core.events import number
from searoom.games.amiraux import turn
from searoom.games.amiraux.orders import Begin, Draw, Fight, Fire, FireAll, Give, Move, Order, Pass, Play
from searoom.games.amiraux.powers import CARDS, HIDDEN
from searoom.games.amiraux.sailing import trapped, waters_of
from searoom.games.amiraux.state import State
from searoom.games.amiraux.victory import verdict
from searoom.games.amiraux.wording.names import fleet_name, ship_name, turn_words
from searoom.games.amiraux.wording.results import announce

_CARD_MOMENTS = {
    "pacts": "Movement is about to begin. If {} holds the pact, she may play it now.",
    "movement": "{} cannot move this turn. If she holds the repair, she may play it now.",
    "evasion": "All have fired. If {} holds the evasion, she may play it now.",
    "boarding": "{} is about to fight. In secret, she may choose to play a boarding power.",
}
_PASSES = {"discussion": "Give out no more powers", "shooting": "Hold fire", "movement": "Stay put"}


def prompt(state: State) -> str:
    fleet = turn.to_act(state)
    if fleet is None:
        return announce(state, verdict(state).outcome)
    name, ship = fleet_name(state, fleet), turn.asked(state)
    if state.phase == "setup":
        return "The fleets are in place. Begin when all are ready."
    if turn.lot_due(state):
        return f"{_draw(state)}."
    if state.phase == "discussion":
        return f"{name}: give a power, face down, to any ship that has none, or keep your cards in hand."
    if state.phase == "shooting":
        return f"{name} fires. Each arc may fire once, at one enemy under its template, or hold its fire."
    if ship is None:
        first, second = (ship_name(state, ship) for ship in state.fights_due[0])
        return f"{first} and {second} fight on deck. Roll for both."
    if state.phase == "movement" and not state.held(ship):
        kind = state.kind(ship)
        if trapped(waters_of(state, ship)):
            return (
                f"{ship_name(state, ship.id)} moves, and is trapped: she may sail into a collision, "
                f"or back off up to {number(kind.least_move)} in and then turn."
            )
        turns = "one turn" if state.rules.turns_per_move == 1 else "up to three turns"
        return (
            f"{ship_name(state, ship.id)} moves: {number(kind.least_move)} to {number(kind.speed)} in, "
            f"with {turns} at the start, middle or end."
        )
    return _CARD_MOMENTS[state.phase].format(ship_name(state, ship.id))


def describe(state: State, order: Order) -> str:
    match order:
        case Begin():
            return "Begin the game"
        case Draw():
            return _draw(state)
        case Pass():
            return _PASSES.get(state.phase, "Keep the card face down")
        case Give():
            return f"Give {CARDS[order.power].name} to the {state.ship(order.ship).type}"
        case Play():
            on = f" on {ship_name(state, order.target)}" if order.target is not None else ""
            named = f" with {fleet_name(state, order.fleet)}" if order.fleet is not None else ""
            return f"Play {_card(state, order.ship)}{on}{named}"
        case Move():
            return _move(state, order)
        case Fire():
            guns = f"the {state.ship(order.ship).type}'s {order.side} guns"
            return f"Fire {guns} at {ship_name(state, order.target)}{_playing(state, order.play)}"
        case FireAll():
            return "Fire at everything"
        case Fight():
            return f"Roll for the boarding{_playing(state, order.play)}"


def _draw(state: State) -> str:
    if state.phase == "movement" and state.types_due:
        return f"Draw the lot for which {state.types_due[0]} moves first"
    return "Draw lots for the order of fire" if state.phase == "aiming" else "Draw the lot"


def _card(state: State, ship: str) -> str:
    power = state.ship(ship).power
    return "the card" if power is None or power == HIDDEN else CARDS[power].name


def _playing(state: State, ships: tuple[str, ...]) -> str:
    return "".join(f", with {_card(state, ship)}" for ship in ships)


def _move(state: State, order: Move) -> str:
    far = f"{number(abs(order.distance))} in"
    parts = ["swing on the anchor"] if order.anchor == "before" else []
    if order.start:
        parts.append(f"turn {turn_words(order.start)}")
    parts.append(f"back off {far}" if order.distance < 0 else f"sail {far}" if order.distance else "stay put")
    if order.middle:
        parts.append(f"turning {turn_words(order.middle)} halfway")
    if order.end:
        parts.append(f"then turn {turn_words(order.end)}")
    if order.board is not None:
        parts.append(f"board {ship_name(state, order.board)}")
    if order.reorient:
        parts.append(f"reorient {turn_words(order.reorient)} if she collides")
    if order.anchor == "after":
        parts.append("then swing on the anchor")
    text = ", ".join(parts) + ("" if order.anchor else _playing(state, order.play))
    return text[0].upper() + text[1:]
