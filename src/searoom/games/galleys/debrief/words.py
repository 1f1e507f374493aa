"""What made one order worse than another, and what was good about one, as a friend would put it."""

from collections.abc import Sequence
from typing import Literal

from searoom.core.language import number, percent, tr, trn
from searoom.core.physical import land_name
from searoom.games.galleys.debrief.outlook import Melee, Outlook, Strike
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.orders import Evade, Move, Order
from searoom.games.galleys.state import State
from searoom.games.galleys.wording import describe
from searoom.games.galleys.wording.phrases import dice
from searoom.play.debrief.valuation import subjects

Kind = Literal["wreck", "ram", "danger", "boarding", "clear"]
_LIKELY = 0.1  # A ram that is less likely to sink is told by its damage.
_ALSO = 0.4  # A second difference is told if it is this share of the first.


def differences(given: Outlook, better: Outlook) -> list[Kind]:
    """The one or two parts in which the better order gains most."""
    gains: dict[Kind, float] = {
        "wreck": better.wreck - given.wreck,
        "ram": better.ram - given.ram,
        "danger": better.danger - given.danger,
        "boarding": better.boarding - given.boarding,
    }
    if not given.threat:
        gains["ram"] += gains.pop("danger") * bool(given.strike)
    first, second, *_ = sorted(gains, key=lambda kind: -gains[kind])
    if given.aground:
        return ["wreck"]
    if gains["wreck"] > 0 and first != "wreck":
        return ["wreck", first]
    if second == "danger" and (better.threat or better.goes_on) and not _milder(better, given):
        return [first]
    return [first, second] if gains[second] > _ALSO * gains[first] else [first]


def merit_of(given: Outlook) -> Kind:
    return "ram" if given.strike else "boarding" if given.fights else "clear"


def sources(kind: Kind, given: Outlook, better: Outlook, order: Order | None = None) -> tuple[str, str]:
    """Its clause and its lesson. `order` is the better one."""
    strike = given.threat if kind == "danger" else better.strike or given.strike
    if kind == "wreck":
        rule, lesson = ("G4.5", "wheel") if given.aground else ("G6.4", "friend-ahead")
    elif isinstance(order, Evade):
        rule, lesson = "G4.9", "evade"
    elif kind == "boarding":
        rule, lesson = "G7.3", "back-off" if isinstance(order, Move) else "board"
    elif strike and strike.ram.kind == "periplous":
        rule, lesson = "G6.8", "flank"
    elif strike:
        rule, lesson = "G6.1", "push-on" if kind == "ram" and strike.moves > 1 else "ram"
    else:
        rule, lesson = "G4.1", "row"
    return rule, f"galleys/{lesson}"


def fault(
    state: State, ship: str, kinds: Sequence[Kind], given: Outlook, better: Outlook, order: Order
) -> str:
    evading = isinstance(order, Evade)
    names = subjects(ship_name(state, ship))
    wrong = [_wrong(state, *each, given, evading) for each in zip(names, kinds, strict=False)]
    right = [_right(state, kind, given, better, evading) for kind in sorted(kinds, key="danger".__eq__)]
    return " ".join([*wrong, tr("Better: “{order}”.", order=describe(state, order)), *right])


def praise(state: State, ship: str, given: Outlook) -> str:
    name = ship_name(state, ship)
    if given.strike and given.strike.ram.kind == "periplous":
        return tr(
            "{ship} found a flank, and went for {target} with {odds}.",
            ship=name,
            **_blow(state, given.strike),
        )
    if given.strike:
        return tr(
            "{ship} saw its chance, and went for {target} with {odds}.",
            ship=name,
            **_blow(state, given.strike),
        )
    if given.melee:
        return tr(
            "{ship} picked its fight well: {ours} against {theirs} for {enemy}.",
            ship=name,
            **_crews(state, given.melee),
        )
    return tr("{ship} kept clear of the land and of its friends, and gave nothing away.", ship=name)


def _wrong(state: State, name: str, kind: Kind, given: Outlook, evading: bool) -> str:
    """What the order that was given did, or left undone."""
    if given.aground:
        wrecked, land = ship_name(state, given.aground[0]), land_name(state.terrain, given.aground[1])
        return tr(
            "{ship} ran aground on {land}, and land sinks any galley that touches it.",
            ship=wrecked,
            land=land,
        )
    if kind == "wreck" and given.strike:
        return tr(
            "{ship} rammed {target}, of its own fleet.",
            ship=name,
            target=ship_name(state, given.strike.ram.target),
        )
    if kind == "danger" and (threat := given.threat):
        blanks = {"ship": name, "enemy": ship_name(state, threat.ram.ship), **_blow(state, threat)}
        if evading:
            return tr("That choice let {enemy} ram {target} with {odds}.", **blanks)
        if threat.ram.kind == "periplous":
            return trn(
                "{ship} left its flank open to {enemy}, which could ram it in {count} move with {odds}.",
                "{ship} left its flank open to {enemy}, which could ram it in {count} moves with {odds}.",
                threat.moves,
                **blanks,
            )
        return trn(
            "{ship} was left within reach of {enemy}, which could ram it in {count} move with {odds}.",
            "{ship} was left within reach of {enemy}, which could ram it in {count} moves with {odds}.",
            threat.moves,
            **blanks,
        )
    if kind == "boarding":
        if given.melee and given.fights:
            return tr(
                "{ship} fought on deck with {ours} against {theirs} for {enemy}.",
                ship=name,
                **_crews(state, given.melee),
            )
        if given.melee and given.boarding < 0:
            return tr(
                "{ship} stayed where {enemy} could board it, with {ours} against {theirs} for the enemy.",
                ship=name,
                **_crews(state, given.melee),
            )
        return tr("{ship} passed up a boarding that favoured it.", ship=name)
    if given.strike and given.strike.ram.kind != "friend":
        if given.strike.moves > 1:
            said = tr(
                "{ship} was left with a ram on {target} in {moves} moves, with {odds}.",
                ship=name,
                moves=given.strike.moves,
                **_blow(state, given.strike),
            )
            return _with_catches(state, said, given.strike)
        said = tr("{ship} went for {target} with {odds}.", ship=name, **_blow(state, given.strike))
        return _with_catches(state, said, given.strike)
    return tr("{ship} missed a chance to ram.", ship=name)


def _right(state: State, kind: Kind, given: Outlook, better: Outlook, evading: bool) -> str:
    """What the better order does instead."""
    if kind == "wreck":
        return tr("That harms no ship of your own.") if not better.wreck else tr("That does less harm.")
    if kind == "danger":
        if better.goes_on:
            return tr("It can then move again, and end less exposed.")
        if not (threat := better.threat):
            return (
                tr("Then the ram misses.")
                if evading
                else tr("There, the nearest enemies have no good ram on it.")
            )
        if not _milder(better, given):
            return tr("There it is less exposed.")
        enemy = ship_name(state, threat.ram.ship)
        return trn(
            "There it risks less: {enemy} needs {count} move to ram, with {odds}.",
            "There it risks less: {enemy} needs {count} moves to ram, with {odds}.",
            threat.moves,
            enemy=enemy,
            **_blow(state, threat),
        )
    if kind == "boarding":
        if better.melee and better.fights:
            return tr("That fights with {ours} against {theirs} for {enemy}.", **_crews(state, better.melee))
        if better.melee:
            return tr("The enemy may still board, but you can back off after one round.")
        return tr("That keeps out of the boarding.")
    if not (strike := better.strike):
        return tr("That ram risked more than it stood to gain.")
    blanks = _blow(state, strike)
    if strike.moves == 1:
        said = tr("That rams {target} with {odds}.", **blanks)
    else:
        said = tr(
            "That leads to a ram on {target} in {moves} moves, with {odds}.", moves=strike.moves, **blanks
        )
    if (other := given.strike) and other.ram.target != strike.ram.target and better.ram > given.ram:
        ours, theirs = (ram_odds(each.ram).sunk * each.chance for each in (strike, other))
        said += " " + tr("There is more to gain from that target.") if ours <= theirs else ""
    return _with_catches(state, said, strike)


def _with_catches(state: State, said: str, strike: Strike) -> str:
    if strike.chance < 1:
        said += " " + tr("The chance that the crew gets that far is {chance}.", chance=percent(strike.chance))
    if strike.may_evade:
        said += " " + tr("{ship} may evade, though.", ship=ship_name(state, strike.ram.target))
    return said


def _milder(better: Outlook, given: Outlook) -> bool:
    """Whether the figures of the two threats show by themselves that the better order's is the lesser."""
    if better.goes_on or not (better.threat and given.threat):
        return False
    ours, theirs = ((ram_odds(each.ram).sunk, -each.moves) for each in (better.threat, given.threat))
    return theirs[0] >= _LIKELY and ours != theirs and ours[0] <= theirs[0] and ours[1] <= theirs[1]


def _blow(state: State, strike: Strike) -> dict[str, object]:
    ram, chances = strike.ram, ram_odds(strike.ram)
    if chances.sunk >= _LIKELY:
        odds = tr("{dice} ({chance} to sink)", dice=dice(ram.pool.total), chance=percent(chances.sunk))
    else:
        mean = number(float(sum(loss * chance for loss, chance in chances.loss.items())), 1)
        odds = tr("{dice} ({mean} VBU of damage on average)", dice=dice(ram.pool.total), mean=mean)
    return {"target": ship_name(state, ram.target), "odds": odds}


def _crews(state: State, melee: Melee) -> dict[str, object]:
    return {"enemy": ship_name(state, melee.enemy), "ours": dice(melee.ours), "theirs": melee.theirs}
