"""What made one order worse than another, and what was good about one, as a friend would put it."""

from collections.abc import Iterable, Sequence
from typing import Literal

from searoom.core.language import listed, number, percent, tr, trn
from searoom.games.amiraux.captain.worth import mean_damage, shot_odds
from searoom.games.amiraux.debrief.outlook import Outlook, Shot
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.ships import Band
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import describe
from searoom.games.amiraux.wording.names import fleet_name, power_name, ship_name, thing_name
from searoom.play.debrief.valuation import subjects

Kind = Literal["crash", "ram", "fire", "danger", "boarding", "card", "clear"]
_ALSO = 0.4  # A second difference is told if it is this share of the first.
_LIKELIER = 0.2  # A chance of sinking is told if the better order adds this much to it.
_SOURCES = {
    "crash": ("A5.5", "steer"),
    "ram": ("A5.1", "ram"),
    "fire": ("A6.4", "broadside"),
    "danger": ("A6.4", "broadside"),
    "boarding": ("A7.5", "bigger-ship"),
    "clear": ("A4.1", "steer"),
}


def differences(given: Outlook, better: Outlook) -> list[Kind]:
    """The one or two parts in which the better order gains most, with a collision or a boarding first."""
    gains: dict[Kind, float] = {
        "crash": better.crash - given.crash,
        "ram": better.ram - given.ram,
        "fire": better.fire - given.fire,
        "danger": better.danger - given.danger,
        "boarding": better.boarding - given.boarding,
        "card": better.card + better.later - given.card - given.later,
    }
    if not given.moved:
        return ["card" if given.played != better.played and given.guns != "held" else "fire"]
    if given.then and given.played == "repair":
        return ["card"]
    first, second, *_ = sorted(gains, key=lambda kind: -gains[kind])
    if gains["crash"] > 0 and first != "crash":
        return ["crash", first]
    if first == "fire" and gains["ram"] > 0 and better.ram > 0:
        return ["ram"] if _mean(better.shots) <= _mean(given.shots) else ["ram", "fire"]
    if given.boards and gains["boarding"] > 0 and first != "boarding":
        return ["boarding", first]
    return [first, second] if gains[second] > _ALSO * gains[first] else [first]


def merit_of(given: Outlook) -> Kind:
    if not given.moved:
        return "fire" if given.guns else "card"
    if given.boards:
        return "boarding"
    return "ram" if given.ram > given.fire else "fire" if given.shots else "clear"


def sources(kind: Kind, given: Outlook, better: Outlook) -> tuple[str, str]:
    """Its clause and its lesson."""
    if kind == "card" and (power := given.played or better.played):
        return CARDS[power].rule, "amiraux/power"
    rule, lesson = ("A6.1", "fire") if kind == "fire" and not given.moved else _SOURCES[kind]
    return rule, f"amiraux/{lesson}"


def fault(
    state: State,
    ship: str | None,
    fleet: int,
    kinds: Sequence[Kind],
    given: Outlook,
    better: Outlook,
    order: Order,
) -> str:
    names = subjects(ship_name(state, ship)) if ship else (fleet_name(state, fleet),) * 2
    wrong = [_wrong(state, ship, *each, given, better) for each in zip(names, kinds, strict=False)]
    right = [_right(state, ship, kind, given, better) for kind in sorted(kinds, key="danger".__eq__)]
    if given.then and given.played == "full-sail":
        wrong = [
            tr(
                "{ship} played {card}, but its first move left it a poor second one.",
                ship=names[0],
                card=power_name(given.played),
            )
        ]
    if better.then:
        instead = tr(
            "Better: “{order}”, and then “{next}”.",
            order=describe(state, order),
            next=describe(state, better.then),
        )
    else:
        instead = tr("Better: “{order}”.", order=describe(state, order))
    return " ".join([*wrong, instead, *right])


def ships_at_stake(ship: str | None, kinds: Sequence[Kind], given: Outlook, better: Outlook) -> list[str]:
    """Those that the differences are about, in case an objective makes one of them dear."""
    rammed = better.contact.thing.ship if better.contact else None
    ships: dict[Kind, Sequence[str | None]] = {
        "crash": [ship],
        "danger": [ship],
        "ram": [rammed],
        "boarding": [better.boards or ship],
        "fire": [shot.target for shot in better.shots],
    }
    return [id for kind in kinds for id in ships.get(kind, ()) if id]


def with_objective(said: str, state: State, ship: str) -> str:
    return " ".join([said, tr("An objective depends on {ship}.", ship=ship_name(state, ship))])


def praise(state: State, ship: str | None, fleet: int, kind: Kind, given: Outlook) -> str:
    if ship is None:
        return tr(
            "{fleet} fired every gun that could bear: {shots}.",
            fleet=fleet_name(state, fleet),
            shots=_at(state, given.shots),
        )
    name = ship_name(state, ship)
    if kind == "card":
        card = power_name(given.played)
        return tr(
            "{ship} made good use of {card}, which gave back {saved} structure.",
            ship=name,
            card=card,
            saved=given.saved,
        )
    if given.boards:
        return tr(
            "{ship} picked its fight well, and boarded {target} with {ours} structure against {theirs}.",
            ship=name,
            **_crews(state, ship, given.boards),
        )
    if kind == "ram":
        return tr(
            "{ship} saw its chance, and rammed {target} for {damage} damage.",
            ship=name,
            **_blow(state, given),
        )
    if kind == "clear":
        return tr("{ship} steered clear, and hit nothing.", ship=name)
    if given.shots_taken:
        return tr("{ship} brought its guns to bear: {shots}.", ship=name, shots=_at(state, given.shots))
    return tr(
        "{ship} brought its guns to bear: {shots}. No ship that had already moved could fire back.",
        ship=name,
        shots=_at(state, given.shots),
    )


def _wrong(state: State, ship: str | None, name: str, kind: Kind, given: Outlook, better: Outlook) -> str:
    """What the order that was given did, or left undone."""
    if kind == "crash" and given.contact:
        thing = thing_name(state, given.contact.thing)
        return tr(
            "{ship} ran into {thing}, and took {damage} damage.",
            ship=name,
            thing=thing,
            damage=given.contact.damage,
        )
    if kind == "ram":
        if given.contact and given.contact.kind == "ram":
            return tr("{ship} rammed {target} for {damage} damage.", ship=name, **_blow(state, given))
        return tr("{ship} missed a chance to ram.", ship=name)
    if kind == "danger":
        return tr(
            "{ship} lay under the enemy's guns: {shots}.",
            ship=name,
            shots=_from(state, given.shots_taken),
        )
    if kind == "boarding" and ship:
        if not given.boards:
            return tr("{ship} missed a chance to board.", ship=name)
        return tr(
            "{ship} boarded {target} with {ours} structure against {theirs}, "
            "and each side adds its structure to its dice.",
            ship=name,
            **_crews(state, ship, given.boards),
        )
    if kind == "card":
        return _misplayed(state, name, given, better)
    if not given.moved:
        if given.guns != "held":
            return tr("{fleet} did not pick its best targets.", fleet=name)
        return tr("{fleet} held its fire, though a shot costs nothing and cannot be saved up.", fleet=name)
    if given.shots and _mean(given.shots) >= _mean(better.shots):
        return tr(
            "{ship} had shots, but not at the best targets: {shots}.",
            ship=name,
            shots=_at(state, given.shots),
        )
    if given.shots:
        return tr(
            "{ship} ended its move with a poor shot: {shots}.", ship=name, shots=_at(state, given.shots)
        )
    return tr("{ship} ended its move with no shot at any ship that had already moved.", ship=name)


def _misplayed(state: State, name: str, given: Outlook, better: Outlook) -> str:
    card = power_name(given.played or better.played)
    if not given.played:
        return tr("{ship} left {card} unplayed.", ship=name, card=card)
    if given.played == "repair" and not given.saved:
        return tr("{ship} spent {card} with no damage to mend.", ship=name, card=card)
    if given.played in ("repair", "evasion"):
        return tr(
            "{ship} spent {card} to get back {saved} structure.", ship=name, card=card, saved=given.saved
        )
    return tr("{ship} spent {card} for too little gain.", ship=name, card=card)


def _right(state: State, ship: str | None, kind: Kind, given: Outlook, better: Outlook) -> str:
    """What the better order does instead."""
    if kind == "crash":
        return tr("That does it less harm.") if better.crash else tr("That avoids the collision.")
    if kind == "ram":
        if better.ram <= 0:
            return tr("That ram did your fleet more harm than good.")
        blow = _blow(state, better)
        if better.contact and better.contact.lost >= state.ship(better.contact.thing.ship or "").structure:
            return tr("That rams {target} for {damage} damage, and sinks it.", **blow)
        return tr("That rams {target} for {damage} damage.", **blow)
    if kind == "danger":
        if better.shots_taken:
            return tr("There it risks less: {shots}.", shots=_from(state, better.shots_taken))
        return tr("There, no ship that has already moved can fire at it.")
    if kind == "boarding" and ship:
        if better.boards:
            return tr(
                "That boards {target} with {ours} structure against {theirs}.",
                **_crews(state, ship, better.boards),
            )
        return tr("That keeps out of the boarding.")
    if kind == "card" and not better.played:
        return tr("That keeps the card for a better moment.")
    if kind == "card" and ship and not state.ship(ship).structure:
        return tr("That gives back {saved} structure, and saves it from sinking.", saved=better.saved)
    if kind == "card" and better.saved:
        return tr("That gives back {saved} structure.", saved=better.saved)
    if not better.shots:
        if kind == "card":
            return tr("In a boarding the loser takes the whole difference, so every point counts.")
        return tr("Sinking one of these ships would go against an objective.")
    shots, mean = _at(state, better.shots), number(_mean(better.shots), 1)
    said = tr("That gives {shots}. Such dice average {mean} damage.", shots=shots, mean=mean)
    sinks, target = max((_sinks(better.shots, shot.target), shot.target) for shot in better.shots)
    if sinks >= _sinks(given.shots, target) + _LIKELIER:
        name = ship_name(state, target)
        return " ".join(
            [said, tr("The chance of sinking {ship} is {chance}.", ship=name, chance=percent(sinks))]
        )
    if len(state.fleets) > 2 and _mean(given.shots) >= _mean(better.shots):
        return " ".join([said, tr("Damage counts for most against the fleet that is ahead.")])
    return said


def _mean(shots: Iterable[Shot]) -> float:
    return sum(mean_damage(shot.dice, shot.band) for shot in shots)


def _sinks(shots: Iterable[Shot], target: str) -> float:
    volley = [shot for shot in shots if shot.target == target]
    return shot_odds(volley[0].left, *((shot.dice, shot.band) for shot in volley))[1] if volley else 0


def _blow(state: State, outlook: Outlook) -> dict[str, object]:
    assert outlook.contact
    return {"target": thing_name(state, outlook.contact.thing), "damage": outlook.contact.lost}


def _crews(state: State, ship: str, target: str) -> dict[str, object]:
    ours, theirs = state.ship(ship).structure, state.ship(target).structure
    return {"target": ship_name(state, target), "ours": ours, "theirs": theirs}


def _pooled(dice: Iterable[tuple[str, Band, int]]) -> list[tuple[str, Band, int]]:
    pools: dict[tuple[str, Band], int] = {}
    for ship, band, count in dice:
        pools[ship, band] = pools.get((ship, band), 0) + count
    return [(*key, count) for key, count in pools.items()]


def _at(state: State, shots: Iterable[Shot]) -> str:
    return listed(
        trn(
            "{count} die on {ship} at short range",
            "{count} dice on {ship} at short range",
            count,
            ship=ship_name(state, id),
        )
        if band == "short"
        else trn(
            "{count} die on {ship} at long range",
            "{count} dice on {ship} at long range",
            count,
            ship=ship_name(state, id),
        )
        for id, band, count in _pooled((shot.target, shot.band, shot.dice) for shot in shots)
    )


def _from(state: State, shots: Iterable[Shot]) -> str:
    return listed(
        trn(
            "{count} die from {ship} at short range",
            "{count} dice from {ship} at short range",
            count,
            ship=ship_name(state, id),
        )
        if band == "short"
        else trn(
            "{count} die from {ship} at long range",
            "{count} dice from {ship} at long range",
            count,
            ship=ship_name(state, id),
        )
        for id, band, count in _pooled((shot.ship, shot.band, shot.dice) for shot in shots)
    )
