"""What each entry does. Every sum is the engine's: this only checks an entry, and hands it over."""

from dataclasses import replace

from searoom.core.dice import Dice
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.games.amiraux import boarding, cards
from searoom.games.amiraux.damage import Blow, deal
from searoom.games.amiraux.events import (
    CardLost,
    CardReturns,
    Correction,
    FiringOrder,
    KegBlew,
    MovingOrder,
    Note,
    Revealed,
)
from searoom.games.amiraux.orders import Fight
from searoom.games.amiraux.powers import CARDS, HIDDEN, POWERS, Power
from searoom.games.amiraux.shooting import take_fire
from searoom.games.amiraux.state import Log, Ship, State
from searoom.games.amiraux.tournament import face_down, phases
from searoom.games.amiraux.tournament.entries import Entry, Moment

MOST_DAMAGE = 99
MOST_TREASURE = 99
BOARDINGS_A_SHIP = 2
"""One on each side (A7.8)."""


def after(moment: Moment, entry: Entry, dice: Dice) -> Moment:
    """Raises Refusal if the entry does not fit the moment."""
    before = moment.state
    answers = entry.kind in ("keg", "no-keg")
    _require(before.phase != "over", tr("This game is over. Undo its last entry to go on with it."))
    _require(answers or not moment.wrecks, tr("First say whether the sunken ship's card was the Powder Keg."))
    known = {ship.id for ship in before.ships}
    _require(len(known & set(entry.ships)) == len(entry.ships), tr("That is not a ship at this table."))
    ships = [before.ship(ship) for ship in entry.ships]
    _require(all(ship.afloat for ship in ships[answers:]), tr("That ship has already sunk."))
    log: Log = []
    state = _apply(moment, entry, ships, dice, log)

    spent: list[tuple[int, Power]] = [
        (state.ship(event.ship).fleet, event.power if isinstance(event, Revealed) else "keg")
        for event in log
        if isinstance(event, Revealed | KegBlew) and not state.rules.powers_return
    ]
    used = (*moment.used, *spent)
    lost = [s for s in before.afloat() if s.power and not state.ship(s.id).afloat]
    played = {event.ship for event in log if isinstance(event, Revealed)}
    waiting = [*moment.wrecks[answers:], *(ship.id for ship in lost if ship.id not in played)]
    wrecks = tuple(ship for ship in waiting if (state.ship(ship).fleet, "keg") not in used)
    drawn = [event.fleets for event in log if isinstance(event, MovingOrder | FiringOrder)]
    order = drawn[-1] if drawn else moment.order if state.phase == before.phase else ()
    # What became of a wreck's card is not known until it is turned up.
    told = [e for e in log if not (isinstance(e, CardReturns | CardLost) and e.ship in wrecks)]
    return Moment(state.seen_by(None), tuple(event.seen_by(None) for event in told), order, used, wrecks)


def enemies(state: State, ship: Ship) -> list[Ship]:
    return [other for other in state.afloat() if state.hostile(ship, other)]


def sinkers(state: State, ship: Ship) -> list[int | None]:
    """Who could have taken its last point. None is nobody: a reef, or its own fleet."""
    fleets: list[int | None] = [*dict.fromkeys(other.fleet for other in enemies(state, ship))]
    return fleets if state.phase == "shooting" else [*fleets, None]


def boardable(state: State, ship: Ship) -> list[Ship]:
    if state.phase not in ("movement", "boarding") or state.held(ship):
        return []
    return [other for other in enemies(state, ship) if len(state.locked_with(other.id)) < BOARDINGS_A_SHIP]


def _apply(moment: Moment, entry: Entry, ships: list[Ship], dice: Dice, log: Log) -> State:
    state = moment.state
    match entry.kind, ships:
        case "next", []:
            return phases.go_on(state, dice, log)
        case "end", []:
            return phases.call_time(state, log)
        case "damage", [ship]:
            return _damage(state, ship, entry, log)
        case "lock", [ship, target]:
            _require(
                target in boardable(state, ship), tr("Those two ships cannot start a boarding now (A7).")
            )
            state = boarding.grapple(state, ship.id, target.id, log)
            late = ((ship.id, target.id),) if state.phase == "boarding" else ()
            return replace(state, fights_due=state.fights_due + late)
        case "fight", [ship, other] if len(entry.powers) == 2:
            return _fight(moment, ship, other, entry, dice, log)
        case "give", [_, *_]:
            for ship in ships:
                _require(
                    face_down.can_be_given(state, ship), tr("That ship cannot be given a power (A8.1, A8.3).")
                )
                state = face_down.give(state, ship.id, log)
            return state
        case "play", [ship, *targets] if len(entry.powers) == 1:
            return _play(moment, ship, targets, entry, log)
        case "keg", [wreck, *_] if moment.wrecks[:1] == (wreck.id,):
            _require(
                all(ship in face_down.within_blast(state, wreck) for ship in ships[1:]),
                tr("By this table's rules, a keg spares its own fleet (A8.7)."),
            )
            return face_down.blow_up(state, wreck, entry.ships[1:], log)
        case "no-keg", [wreck] if moment.wrecks[:1] == (wreck.id,):
            about: Correction = "returned" if state.has_admiral(wreck.fleet) else "lost"
            log.append(Note(wreck.id, "A8.2", about, wreck.fleet))
            return state
        case "correct", [ship] if entry.points in (-1, 1):
            return _correct(state, ship, entry, log)
    raise Refusal(tr("That entry does not fit this moment of the game."))


def _damage(state: State, ship: Ship, entry: Entry, log: Log) -> State:
    _require(1 <= entry.points <= MOST_DAMAGE, tr("Damage is from 1 to {most}.", most=MOST_DAMAGE))
    _require(ship.structure > 0, tr("That ship is already sinking."))
    fatal = entry.points >= ship.structure and not ship.evading
    _require(
        not fatal or entry.fleet in sinkers(state, ship), tr("That fleet cannot have sunk that ship now.")
    )
    if state.phase == "shooting":
        # The engine looks at who fired only when the shot is its last.
        return take_fire(state, ship.id, entry.points, entry.fleet or 0, log)
    boarder = next((s for s in state.locked_with(ship.id) if state.ship(s).fleet == entry.fleet), None)
    if state.phase == "boarding" and boarder:
        return deal(state, "boarding", [Blow(ship.id, entry.points, entry.fleet, boarder)], log)
    blow = Blow(ship.id, entry.points, entry.fleet)
    return deal(state, "collision" if entry.fleet is None else "ram", [blow], log)


def _fight(moment: Moment, ship: Ship, other: Ship, entry: Entry, dice: Dice, log: Log) -> State:
    state, pair = moment.state, (ship.id, other.id)
    _require(
        pair in phases.fights_due(state), tr("Those two ships have no boarding roll to make now (A7.7).")
    )
    playing = {s: power for s, power in zip((ship, other), entry.powers, strict=True) if power}
    for holder, power in playing.items():
        _require_playable(moment, holder, power)
        state = face_down.turn_up(state, holder.id, power)
    state = boarding.fight(state, Fight(*pair, tuple(holder.id for holder in playing)), dice, log)
    return replace(state, fights_due=tuple(due for due in state.fights_due if due != pair))


def _play(moment: Moment, ship: Ship, targets: list[Ship], entry: Entry, log: Log) -> State:
    state, power = moment.state, entry.powers[0]
    if power is None or power in boarding.BOARDING_POWERS:
        raise Refusal(tr("A boarding power is played with the boarding roll."))
    _require_playable(moment, ship, power)
    if power == "chain-shot":
        _require(
            len(targets) == 1 and targets[0] in enemies(state, ship), tr("Chain shot needs an enemy (A8.11).")
        )
    if power == "pact":
        _require(
            entry.fleet in cards.pact_partners(state, ship.fleet), tr("A pact needs an admiral (A8.14).")
        )
    return face_down.play(state, ship.id, power, targets[0].id if targets else None, entry.fleet, log)


def _correct(state: State, ship: Ship, entry: Entry, log: Log) -> State:
    """Put a slip right, long after it could be undone."""
    fleet = state.fleets[ship.fleet]
    if entry.counter == "card" and ship.power:
        log.append(Note(ship.id, "A8.1", "card", ship.fleet))
        return cards.back_to_hand(state.with_ship(ship.id, power=None), ship.fleet, HIDDEN)
    if entry.counter == "hand" and 0 <= (held := len(fleet.hand) + entry.points) <= len(POWERS):
        _require(state.has_admiral(ship.fleet), tr("The hand went down with the frigate (A8.3)."))
        log.append(Note(ship.id, "A10.2", "hand", ship.fleet, held))
        return state.with_fleet(ship.fleet, hand=(HIDDEN,) * held)
    if entry.counter == "treasure" and 0 <= (treasure := ship.treasure + entry.points) <= MOST_TREASURE:
        log.append(Note(ship.id, "A9.3", "treasure", ship.fleet, treasure))
        return state.with_ship(ship.id, treasure=treasure)
    structure = ship.structure + entry.points
    if entry.counter == "structure" and ship.structure and 1 <= structure <= state.kind(ship).structure:
        log.append(Note(ship.id, "A1.3", "structure", ship.fleet, structure))
        return state.with_ship(ship.id, structure=structure, shot=max(ship.shot - max(entry.points, 0), 0))
    raise Refusal(tr("That cannot be corrected any further."))


def _require_playable(moment: Moment, ship: Ship, power: Power) -> None:
    card = CARDS[power]
    _require(
        power in face_down.playable(moment, ship),
        tr("That ship cannot play {power} now ({rule}).", power=tr(card.name), rule=card.rule),
    )


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)
