"""What happened, with every measurement and sum."""

from searoom.core.events import Event, Facts
from searoom.core.geometry import TOLERANCE
from searoom.core.language import listed, number, template, tr, trn
from searoom.core.measures import on_tape, unit_name
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import Phrase, fill, fleet_name
from searoom.games.amiraux.wording.results import explain

_TURNS = {
    "before": template("{ship} swings round on her anchor before she moves."),
    "start": template("{ship} turns {turning} at the start of her move."),
    "middle": template("Halfway, {ship} turns {turning}."),
    "end": template("{ship} turns {turning} at the end of her move."),
    "reorient": template("After the collision, {ship} turns {turning}."),
    "after": template("{ship} swings round on her anchor."),
}
_SINKINGS = {
    "fire": template("The firing ends, and {ship} sinks."),
    "ram": template("{ship} sinks at once, and will not fire this turn."),
    "collision": template("{ship} is wrecked, and leaves the table at once."),
    "boarding": template("{ship} is sunk by boarding."),
    "keg": template("The blast sinks {ship}."),
}
_MOVING_ORDERS = {
    "caravel": (
        template("{fleets} has the only caravel to move."),
        template("The caravels move in this order: {fleets}."),
    ),
    "galleon": (
        template("{fleets} has the only galleon to move."),
        template("The galleons move in this order: {fleets}."),
    ),
    "frigate": (
        template("{fleets} has the only frigate to move."),
        template("The frigates move in this order: {fleets}."),
    ),
}


def _moving_order(state: State, facts: Facts) -> str:
    return fill(state, _MOVING_ORDERS[facts["type"]][len(facts["fleets"]) > 1], facts)


def _firing_order(state: State, facts: Facts) -> str:
    if facts["fleets"][1:]:
        return fill(state, template("The fleets fire in this order: {fleets}."), facts)
    return fill(state, template("Only {fleets} has anything to fire at."), facts)


def _revealed(state: State, facts: Facts) -> str:
    return fill(
        state, template("{ship} plays {power}. {effect}"), facts, effect=tr(CARDS[facts["power"]].effect)
    )


def _sailed(state: State, facts: Facts) -> str:
    figure = on_tape(facts["distance"], "in", 0)
    return fill(state, template("{ship} sails {figure} {unit}."), facts, figure=figure, unit=unit_name("in"))


def _ram(state: State, facts: Facts) -> str:
    over = facts["sailed"] - facts["speed"] / 2
    if abs(over) <= TOLERANCE:
        why = template("She sailed {sailed}, exactly half her speed of {speed}.")
    elif over > 0:
        why = template("She sailed {sailed}, more than half her speed of {speed}.")
    else:
        why = template("She sailed {sailed}, less than half her speed of {speed}.")
    return _each(state, facts, template("{ship} rams {target}: {points} damage."), why)


def _pushed_into(state: State, facts: Facts) -> str:
    if facts["points"]:
        return fill(
            state, template("{ship} is pushed {distance} into {thing}, and loses {points} more."), facts
        )
    return fill(state, template("{ship} is pushed {distance}, and stops unharmed against {thing}."), facts)


def _damage(state: State, facts: Facts) -> str:
    if facts["points"] > facts["before"]:
        text = template("{ship} takes {points} damage with only {before} structure left, which leaves none.")
    else:
        text = template("{ship} is down to {after} structure ({before} − {points}).")
    return fill(state, text, facts)


def _fired(state: State, facts: Facts) -> str:
    if facts["hits"]:
        shot = template("{ship} fires to the {side} at {target}: {points} damage.")
    else:
        shot = template("{ship} fires to the {side} at {target}, and misses.")
    if facts["band"] == "short":
        band = template("At {range} it is short range, so {needs} or more hits.")
    else:
        band = template("At {range} it is long range, so {needs} or more hits.")
    dice = (
        template("She rolls {faces}: {worth} = {points}.")
        if facts["hits"] > 1
        else template("She rolls {faces}.")
    )
    return _each(state, facts, shot, band, dice)


def _boarding_total(state: State, facts: Facts) -> str:
    if facts["bonus"] == facts["structure"]:
        return fill(state, template("{ship} rolls {pips} and adds {structure} structure: {total}."), facts)
    return fill(state, template("{ship} rolls {pips} and adds twice {structure} structure: {total}."), facts)


def _winner_loss(state: State, facts: Facts) -> str:
    if facts["points"] < facts["half"]:
        text = template(
            "Half of {margin} would be {half}, but {other} had only {points} left: {ship} takes {points}."
        )
    else:
        text = template("{ship} takes half of {margin}, rounded down: {points}.")
    return fill(state, text, facts)


def _repaired(state: State, facts: Facts) -> str:
    if facts["before"] + facts["points"] > facts["most"]:
        text = template("{ship} is repaired from {before} to {after} structure, the most that she can have.")
    else:
        text = template("{ship} is repaired to {after} structure ({before} + {points}).")
    return fill(state, text, facts)


def _chose(state: State, facts: Facts) -> str:
    choices = {
        None: template("{ship} decides in secret whether to play her card."),
        "play": template("{ship} secretly decides to play her card."),
        "keep": template("{ship} secretly decides to keep her card."),
    }
    return fill(state, choices[facts.get("choice")], facts)


def _keg(state: State, facts: Facts) -> str:
    if facts["ships"]:
        blast = template("It does {points} damage to every ship within {reach}: {ships}.")
    else:
        blast = template("No ship is within {reach} of the blast.")
    return _each(state, facts, template("{ship} was carrying the Powder Keg!"), blast)


def _hand_lost(state: State, facts: Facts) -> str:
    return trn(
        "With the frigate, {fleet} loses the {count} power still in hand.",
        "With the frigate, {fleet} loses the {count} powers still in hand.",
        facts["count"],
        fleet=fleet_name(state, facts["fleet"]),
    )


def _each(state: State, facts: Facts, *sentences: str) -> str:
    return " ".join(fill(state, sentence, facts) for sentence in sentences)


_SENTENCES: dict[str, Phrase] = {
    "turn": template("Turn {turn} of {turns} begins."),
    "moving_order": _moving_order,
    "firing_order": _firing_order,
    "given": template("{ship} is given {power}, face down."),
    "revealed": _revealed,
    "used_returns": template("{power} goes back to the hand of {fleet}."),
    "chose": _chose,
    "repaired": _repaired,
    "pact": template("{fleets} are at peace for this turn: no fire, ramming or boarding between them."),
    "sailed": _sailed,
    "backed": template("{ship} is trapped, and backs off {distance}."),
    "turned": lambda state, facts: fill(state, _TURNS[facts["when"]], facts),
    "eased": template("{ship} slides {distance} to lie clear. That does no harm, and counts no distance."),
    "stopped": template("{ship} stops, unharmed, against {thing}."),
    "stays_locked": template("{ship} is locked in a boarding, and does not move."),
    "stays_chained": template("{ship} is tangled in chain shot, and does not move this turn."),
    "ram": _ram,
    "collision": template("{ship} runs into {thing}, stops, and loses {points} structure."),
    "truce_collision": template(
        "{ship} runs into {thing}. Under the pact that is no ram: she stops, and loses {points} structure."
    ),
    "pushed": template("The ram pushes {ship} {distance}."),
    "pushed_into": _pushed_into,
    "not_pushed": template("{ship} is locked in a boarding, so she is not pushed."),
    "damage": _damage,
    "alongside": template(
        "{ship} comes along the {side} side of {target}. She stopped {gap} away, at an angle of {angle}°. "
        "The hulls now touch for {shared}."
    ),
    "grappled": template("{ship} and {target} are locked together, and each takes {points} damage."),
    "fired": _fired,
    "holed": template(
        "{ship} will sink when all have fired. Until then she can still fire, and still blocks the view."
    ),
    "chains": template("{ship} fires chain shot at {target}, who cannot move next turn."),
    "evaded": template(
        "{ship} evades this turn's {points} damage, and is back to {after} structure ({before} + {points})."
    ),
    "evading": template("{ship} is evading, so the {points} damage is cancelled."),
    "fight_paused": template("The pact holds: {ship} and {other} stay locked, but do not fight this turn."),
    "boarding_total": _boarding_total,
    "boarding_won": template(
        "{ship} wins the roll, and {other} takes the difference: {high} − {low} = {margin}."
    ),
    "winner_loss": _winner_loss,
    "boarding_tied": template("It is a tie at {total}, and nobody is hurt."),
    "sunk": lambda state, facts: fill(state, _SINKINGS[facts["cause"]], facts),
    "keg": _keg,
    "trophy": template("{fleet} takes a trophy worth {points} for {ship}, and now has {total}."),
    "no_trophy": template("Nobody takes a trophy for {ship}, since her own fleet sank her."),
    "plunder": template("{ship} takes {count} treasure from {other}, and now carries {total}."),
    "treasure_lost": template("{ship} takes her {count} treasure down with her."),
    "treasure_found": template("{ship} picks up {count} treasure, and now carries {total}."),
    "card_returns": template("The admiral takes back {power} from {ship}."),
    "card_lost": template("With no admiral to take it back, {power} is lost with {ship}."),
    "hand_lost": _hand_lost,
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
