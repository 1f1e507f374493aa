"""Which card to give to which ship, and when a card that is asked about is worth playing."""

from math import dist
from random import Random

from searoom.core.game import Advice, Skill
from searoom.games.amiraux.boarding import BOARDING_POWERS
from searoom.games.amiraux.captain.worth import turns_left
from searoom.games.amiraux.cards import pact_partners
from searoom.games.amiraux.orders import Give, Order, Pass, Play
from searoom.games.amiraux.powers import CARDS, POWERS, REPAIR, Power
from searoom.games.amiraux.ships import ShipType
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import fleet_name

_SUITED: dict[ShipType, tuple[Power, ...]] = {
    "frigate": ("salvo", "evasion", "potion", "blunderbusses", "pact", "chain-shot", "anchor", "full-sail"),
    "galleon": ("evasion", "anchor", "blunderbusses", "chain-shot", "full-sail", "potion"),
    "caravel": ("full-sail", "anchor", "chain-shot", "evasion", "keg"),
}
"""Best first. A card stays on its ship until it is used, so those that are easily used lead."""
_WORTH_EVADING = 3


def give(state: State, fleet: int, skill: Skill, random: Random) -> Advice[Order]:
    hand = state.fleets[fleet].hand
    ships = [ship for ship in state.afloat(fleet) if not ship.power]
    if skill == "easy":
        cards = [card for card in POWERS if card in hand and (card != "pact" or ships[0].like == "frigate")]
        if cards and random.random() < 0.5:
            return Advice(
                Give(ships[0].id, random.choice(cards)), "A power can only be used once a ship holds it."
            )
        return Advice(Pass(), "Powers in hand break a tie.")
    for ship in ships:
        for card, why in _needs(state, ship):
            if card in hand:
                return Advice(Give(ship.id, card), why)
    for ship in ships:
        for card in _SUITED[ship.like]:
            if card in hand:
                why = (
                    f"{CARDS[card].name} suits a {ship.type}. In hand it only breaks ties, "
                    "and is lost with the frigate."
                )
                return Advice(Give(ship.id, card), why)
    return Advice(Pass(), "No card left in hand would help these ships now, and powers in hand break a tie.")


def repair_now(state: State, ship: Ship) -> bool:
    missing = state.kind(ship).structure - ship.structure
    return ship.power == "repair" and missing >= (REPAIR if turns_left(state) else 1)


def play_or_keep(state: State, ship: Ship, skill: Skill) -> Advice[Order]:
    if state.phase == "movement" and repair_now(state, ship):
        return Advice(Play(ship.id), "Repair now: structure is both your score and your fighters.")
    if state.phase == "boarding" and ship.power in BOARDING_POWERS:
        return Advice(
            Play(ship.id), "The loser takes the whole difference, so every point added to this roll counts."
        )
    if state.phase == "evasion" and ship.power == "evasion":
        if ship.shot >= _WORTH_EVADING or not ship.structure or not turns_left(state) or skill == "easy":
            return Advice(
                Play(ship.id), f"The dice are known: evading now saves {ship.shot} structure for certain."
            )
        return Advice(Pass(), f"Only {ship.shot} damage is at stake. Save the evasion for a heavier turn.")
    if state.phase == "pacts" and ship.power == "pact":
        menace, fleet = max(
            (_menace(state, ship.fleet, other), other) for other in pact_partners(state, ship.fleet)
        )
        if menace > 0:
            why = f"{fleet_name(state, fleet)} has more strength close by than you have. A pact buys a turn."
            return Advice(Play(ship.id, fleet=fleet), why)
        return Advice(Pass(), "No fleet has the better of you yet, and a pact would silence your guns too.")
    return Advice(Pass(), "This is not the moment for that card.")


def _needs(state: State, ship: Ship) -> list[tuple[Power, str]]:
    needs: list[tuple[Power, str]] = []
    if state.locked and state.locked_with(ship.id):
        needs += [
            (card, "She is locked in a boarding, and this will add to her next roll.")
            for card in BOARDING_POWERS
        ]
    if state.kind(ship).structure - ship.structure >= (REPAIR if turns_left(state) else 1):
        needs.append(("repair", "She is damaged enough to make good use of the repair."))
    if ship.structure <= 3:
        needs.append(("evasion", "One more salvo would sink her, and an evasion cancels it."))
    return needs


def _menace(state: State, fleet: int, other: int) -> int:
    """By how much another fleet's ships near ours outweigh those of ours that they are near."""
    reach = state.rules.long_range
    close = [
        (a, b)
        for a in state.afloat(fleet)
        for b in state.afloat(other)
        if dist(a.place.at, b.place.at) < reach
    ]
    return sum({b.id: b.structure for _, b in close}.values()) - sum(
        {a.id: a.structure for a, _ in close}.values()
    )
