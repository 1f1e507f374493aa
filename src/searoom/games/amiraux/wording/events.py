"""What happened, with every measurement and sum."""

from searoom.core.events import Event, Facts, counted, listed, number
from searoom.core.geometry import TOLERANCE
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import Phrase, fill
from searoom.games.amiraux.wording.results import explain

_TURNS = {
    "before": "{ship} swings right round on her anchor before she moves.",
    "start": "{ship} turns {turning} at the start of her move.",
    "middle": "Halfway, she turns {turning}.",
    "end": "At the end of her move she turns {turning}.",
    "reorient": "{ship} then reorients by {turning}.",
    "after": "{ship} swings right round on her anchor.",
}
_SINKINGS = {
    "fire": "The guns fall silent, and {ship} sinks.",
    "ram": "{ship} sinks at once, and will not fire this turn.",
    "collision": "{ship} is wrecked, and leaves the table at once.",
    "boarding": "{ship} is sunk by boarding.",
    "keg": "The blast sinks {ship}.",
}


def _ram(state: State, facts: Facts) -> str:
    over = facts["sailed"] - facts["speed"] / 2
    compared = "exactly" if abs(over) <= TOLERANCE else "more than" if over > 0 else "less than"
    return (
        f"{{ship}} rams {{target}} after {{sailed}} in, {compared} half her speed of {{speed}}: "
        f"{{points}} damage."
    )


def _damage(state: State, facts: Facts) -> str:
    if facts["points"] > facts["before"]:
        return "{ship} takes {points} damage with only {before} structure left, which leaves none."
    return "{ship} is down to {after} structure ({before} − {points})."


def _fired(state: State, facts: Facts) -> str:
    result = "{worth} = {points} damage." if facts["hits"] > 1 else "{points} damage."
    return (
        "{ship} fires her {side} guns at {target}, {range} in away: {band} range, so {needs} or more hits. "
        f"She rolls {{faces}}: {result if facts['hits'] else 'no hit.'}"
    )


def _boarding_total(state: State, facts: Facts) -> str:
    structure = (
        "{structure} structure" if facts["bonus"] == facts["structure"] else "twice {structure} structure"
    )
    return f"{{ship}} rolls {{pips}} and adds {structure}: {{total}}."


def _winner_loss(state: State, facts: Facts) -> str:
    if facts["points"] < facts["half"]:
        return (
            "Half of {margin} would be {half}, but {other} has only {points} fighters: {ship} takes {points}."
        )
    return "{ship} takes half of {margin}, rounded down: {points}."


def _repaired(state: State, facts: Facts) -> str:
    if facts["before"] + facts["points"] > facts["most"]:
        return "{ship} is repaired from {before} to {after} structure, the most that she can have."
    return "{ship} is repaired to {after} structure ({before} + {points})."


def _chose(state: State, facts: Facts) -> str:
    if "choice" not in facts:
        return "{ship} decides in secret whether to play her card."
    return f"{{ship}} secretly decides to {facts['choice']} her card."


_SENTENCES: dict[str, Phrase] = {
    "turn": "Turn {turn} of {turns} begins.",
    "moving_order": lambda _, f: (
        "The {type}s move in this order: {fleets}."
        if f["fleets"][1:]
        else "{fleets} has the only {type} to move."
    ),
    "firing_order": lambda _, f: (
        "The fleets fire in this order: {fleets}."
        if f["fleets"][1:]
        else "Only {fleets} has anything to fire at."
    ),
    "given": "{ship} is given {power}, face down.",
    "revealed": "{ship} plays {power}. {effect}",
    "used_returns": "{power} goes back to the hand of {fleet}.",
    "chose": _chose,
    "repaired": _repaired,
    "pact": "{fleets} are at peace for this turn: no fire, ramming or boarding between them.",
    "sailed": "{ship} sails {distance} in.",
    "backed": "{ship} is trapped, and backs off {distance} in.",
    "turned": lambda _, f: _TURNS[f["when"]],
    "eased": "Her hull is eased {distance} in to lie clear, which does no harm and counts no distance.",
    "stopped": "She stops, unharmed, against {thing}.",
    "stays_locked": "{ship} is locked in a boarding, and does not move.",
    "stays_chained": "{ship} is tangled in chain shot, and does not move this turn.",
    "ram": _ram,
    "collision": "{ship} runs into {thing}, stops, and loses {points} structure.",
    "truce_collision": (
        "{ship} runs into {thing}. Under the pact that is no ram: she stops, and loses {points} structure."
    ),
    "pushed": "{ship} is pushed {distance} in along the rammer's heading.",
    "pushed_into": lambda _, f: (
        "{ship} is pushed {distance} in, as far as {thing}"
        + (", and loses {points} more." if f["points"] else ", which does her no more harm.")
    ),
    "not_pushed": "{ship} is locked in a boarding, so she is not pushed.",
    "damage": _damage,
    "alongside": (
        "{ship} ends her run {gap} in from {target}, with the keels {angle}° apart. "
        "She is laid along the {side} side, and the hulls lie together for {shared} in."
    ),
    "grappled": "{ship} and {target} are locked together, and each takes {points} damage.",
    "fired": _fired,
    "holed": (
        "{ship} will sink when all have fired. Until then she can still fire, and still blocks the view."
    ),
    "chains": "{ship} fires chain shot at {target}, who cannot move next turn.",
    "evaded": (
        "{ship} evades this turn's {points} damage, and is back to {after} structure ({before} + {points})."
    ),
    "evading": "{ship} is evading, so the {points} damage is cancelled.",
    "fight_paused": "The pact holds: {ship} and {other} stay locked, but do not fight this turn.",
    "boarding_total": _boarding_total,
    "boarding_won": "{ship} wins the roll, and {other} takes the difference: {high} − {low} = {margin}.",
    "winner_loss": _winner_loss,
    "boarding_tied": "It is a tie at {total}, and nobody is hurt.",
    "sunk": lambda _, f: _SINKINGS[f["cause"]],
    "keg": lambda _, f: (
        "{ship} was carrying the Powder Keg! "
        + (
            "It does {points} damage to every ship within {reach} in: {ships}."
            if f["ships"]
            else "No ship is within {reach} in of the blast."
        )
    ),
    "trophy": "{fleet} takes a trophy worth {points} for {ship}, and now has {total}.",
    "no_trophy": "Nobody takes a trophy for {ship}, which was lost by her own fleet's doing.",
    "plunder": "{ship} takes {count} treasure from {other}, and now carries {total}.",
    "treasure_lost": "{ship} takes her {count} treasure down with her.",
    "treasure_found": "{ship} picks up {count} treasure, and now carries {total}.",
    "card_returns": "The admiral takes back {power} from {ship}.",
    "card_lost": "With no admiral to take it back, {power} is lost with {ship}.",
    "hand_lost": lambda _, f: (
        f"With the frigate, {{fleet}} loses the {counted(f['count'], 'power')} still in hand."
    ),
}


def tell(state: State, event: Event) -> str:
    if event.kind == "over":
        return " ".join(explain(state, event.facts["verdict"]))
    facts = {"power": None, **event.facts, **event.secret}
    if event.rolls:
        roll = event.rolls[0]
        worth = [roll.tally.worth[face - 1] for face in roll.faces]
        facts |= {
            "faces": listed(map(str, roll.faces)),
            "pips": " + ".join(map(str, roll.faces)),
            "worth": " + ".join(number(points) for points in worth if points),
            "hits": sum(map(bool, worth)),
        }
    return fill(state, _SENTENCES[event.kind], facts)
