"""Which card to give to which ship, and when a card that is asked about is worth playing."""

from collections.abc import Iterator
from math import dist
from random import Random

from searoom.core.game import Advice
from searoom.core.language import template
from searoom.core.later import Later
from searoom.core.scenario.ships import exits
from searoom.games.amiraux.boarding import BOARDING_POWERS
from searoom.games.amiraux.captain.reasons import because
from searoom.games.amiraux.captain.stakes import Stakes
from searoom.games.amiraux.captain.worth import PRICES, turns_left
from searoom.games.amiraux.cards import pact_partners
from searoom.games.amiraux.orders import Give, Order, Pass, Play
from searoom.games.amiraux.powers import POWERS, Power
from searoom.games.amiraux.ships import ShipType
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import fleet_name

_SUITED: dict[ShipType, tuple[Power, ...]] = {
    "frigate": ("salvo", "evasion"),
    "galleon": ("evasion", "anchor"),
    "caravel": ("chain-shot", "full-sail", "anchor"),
}
"""Best first. A card stays on its ship until it is used, so the rest are kept until they are needed."""

_ANY_CARD = because(template("A power does nothing until it is given to a ship."))
_SAVE = because(template("Keep the other cards for later. Powers in hand also break a tie."))
_KEEP = because(template("No card left in hand would help now, and powers in hand break a tie."))
_SUITS = because(
    template("This power suits this ship. In hand it only breaks a tie, and is lost with the frigate.")
)
_LOCKED = because(template("This ship is locked in a boarding, and this card will add to its next roll."))
_DAMAGED = because(template("This ship is damaged enough to make good use of the repair."))
_SINKING = because(template("One more salvo could sink this ship, and an evasion cancels the damage."))
_RUNNING = because(template("This ship has to escape, and this power will help it get there."))


def give(state: State, fleet: int, random: Random, *, sharp: bool) -> Advice[Order]:
    hand = state.fleets[fleet].hand
    ships = [ship for ship in state.afloat(fleet) if not ship.power]
    if not sharp:
        cards = [card for card in POWERS if card in hand and (card != "pact" or ships[0].like == "frigate")]
        if cards and random.random() < 0.5:
            return Advice(Give(ships[0].id, random.choice(cards)), _ANY_CARD)
        return Advice(Pass(), _SAVE)
    for ship in ships:
        for card, why in _needs(state, ship):
            if card in hand:
                return Advice(Give(ship.id, card), why)
    for ship in ships:
        for card in _SUITED[ship.like]:
            if card in hand:
                return Advice(Give(ship.id, card), _SUITS)
    return Advice(Pass(), _KEEP)


def repair_now(state: State, ship: Ship) -> bool:
    return ship.power == "repair" and _is_battered(state, ship)


def play_or_keep(state: State, ship: Ship, *, sharp: bool) -> Advice[Order]:
    play = Play(ship.id)
    if state.phase == "movement" and repair_now(state, ship):
        return Advice(play, because(template("Repair now: structure is both your score and your fighters.")))
    if state.phase == "boarding" and ship.power in BOARDING_POWERS:
        return Advice(play, because(template("The loser takes the whole difference, so every point counts.")))
    if state.phase == "evasion" and ship.power == "evasion":
        if ship.shot >= PRICES["evasion"] or not (ship.structure and turns_left(state) and sharp):
            why = template("The dice are known: evading now saves {points} structure for certain.")
            return Advice(play, because(why, points=ship.shot))
        why = template("Only {points} damage is at stake. Save the evasion for a heavier turn.")
        return Advice(Pass(), because(why, points=ship.shot))
    if state.phase == "pacts" and ship.power == "pact":
        return _pact(state, ship)
    return Advice(Pass(), because(template("This is not the moment for that card.")))


def _pact(state: State, ship: Ship) -> Advice[Order]:
    rivals = Stakes(state, ship.fleet).rivals
    menace, fleet = max(
        (_menace(state, ship.fleet, other, rivals[other]), other)
        for other in pact_partners(state, ship.fleet)
    )
    if menace > 0:
        why = template("A fight with {fleet} would cost you more than it gains. A pact buys a turn.")
        return Advice(Play(ship.id, fleet=fleet), because(why, fleet=Later(fleet_name, state, fleet)))
    return Advice(
        Pass(),
        because(template("No fleet has the better of you yet, and a pact would silence your guns too.")),
    )


def _is_battered(state: State, ship: Ship) -> bool:
    return state.kind(ship).structure - ship.structure >= (PRICES["repair"] if turns_left(state) else 1)


def _needs(state: State, ship: Ship) -> Iterator[tuple[Power, Later]]:
    if state.locked and state.locked_with(ship.id):
        yield from ((card, _LOCKED) for card in BOARDING_POWERS)
    if _is_battered(state, ship):
        yield "repair", _DAMAGED
    if ship.structure <= 3:
        yield "evasion", _SINKING
    if state.objectives and exits(state, ship):
        yield "full-sail", _RUNNING
        yield "evasion", _RUNNING
    if ship.like == "frigate" and len(state.fleets) > 2 and state.turn > 3:
        yield "pact", _SUITS


def _menace(state: State, fleet: int, other: int, rival: float) -> float:
    """By how much another fleet's ships near ours outweigh what ours could usefully do to them."""
    reach = state.rules.long_range
    close = [
        (a, b)
        for a in state.afloat(fleet)
        for b in state.afloat(other)
        if dist(a.place.at, b.place.at) < reach
    ]
    ours, theirs = (sum({pair[i].id: pair[i].structure for pair in close}.values()) for i in (0, 1))
    return theirs - ours * rival
