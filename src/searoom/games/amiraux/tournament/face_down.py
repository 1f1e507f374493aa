"""Powers as a scorer knows them: face down until a player turns one up."""

from typing import cast

from searoom.games.amiraux import cards
from searoom.games.amiraux.damage import Blow, deal
from searoom.games.amiraux.events import KegBlew
from searoom.games.amiraux.orders import Give
from searoom.games.amiraux.powers import CARDS, HIDDEN, KEG_DAMAGE, KEG_REACH, POWERS, Power
from searoom.games.amiraux.shooting import play_power
from searoom.games.amiraux.state import Log, Ship, State
from searoom.games.amiraux.tournament.entries import Moment


def can_be_given(state: State, ship: Ship) -> bool:
    return ship.afloat and not cards.give_faults(state, _face_down(ship.id))


def give(state: State, ship: str, log: Log) -> State:
    return cards.give(state, _face_down(ship), log)


def playable(moment: Moment, ship: Ship) -> list[Power]:
    """What its card could be, of the powers that fit this phase. The scorer may have missed its giving."""
    state = moment.state
    if not (ship.afloat and (ship.power or can_be_given(state, ship))):
        return []
    barred = {power for fleet, power in moment.used if fleet == ship.fleet}
    if state.held(ship):
        barred |= {"anchor", "full-sail"}
    if ship.type != "frigate" or not cards.pact_partners(state, ship.fleet):
        barred.add("pact")
    return [power for power in POWERS if CARDS[power].type == state.phase and power not in barred]


def turn_up(state: State, ship: str, power: Power) -> State:
    if not state.ship(ship).power:
        state = give(state, ship, [])
    return state.with_ship(ship, power=power)


def play(state: State, ship: str, power: Power, target: str | None, fleet: int | None, log: Log) -> State:
    state = turn_up(state, ship, power)
    if power == "pact":
        return cards.make_pact(state, state.ship(ship), fleet, log)
    if CARDS[power].type == "shooting":
        return play_power(state, state.ship(ship), target, log)
    state = cards.reveal(state, ship, log)
    return cards.mend(state, ship, log) if power == "repair" else state


def within_blast(state: State, wreck: Ship) -> list[Ship]:
    """The ships that its keg harms if they are near enough."""
    return [ship for ship in state.afloat() if state.rules.keg_harms == "all" or ship.fleet != wreck.fleet]


def blow_up(state: State, wreck: Ship, victims: tuple[str, ...], log: Log) -> State:
    """The engine has sent the unknown card back to the hand. It was the keg, so it comes out again."""
    state = state.with_fleet(wreck.fleet, hand=state.fleets[wreck.fleet].hand[1:])
    log.append(KegBlew(wreck.id, victims, KEG_DAMAGE, KEG_REACH))
    state = cards.spend(state.with_ship(wreck.id, power="keg"), wreck.id, log)
    return deal(state, "keg", [Blow(ship, KEG_DAMAGE, wreck.fleet) for ship in victims], log)


def _face_down(ship: str) -> Give:
    return Give(ship, cast(Power, HIDDEN))
