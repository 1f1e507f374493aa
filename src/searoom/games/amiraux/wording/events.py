"""What happened, with every measurement and sum."""

from typing import assert_never

from searoom.core.geometry import TOLERANCE
from searoom.core.language import listed, number, template, trn
from searoom.core.measures import Least, length
from searoom.core.wording import Fill
from searoom.games.amiraux import events
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.names import filler, fleet_name, turn_words
from searoom.games.amiraux.wording.results import explain

_TURNS = {
    "before": template("{ship} swings round on its anchor before it moves."),
    "start": template("{ship} turns {turning} at the start of its move."),
    "middle": template("Halfway, {ship} turns {turning}."),
    "end": template("{ship} turns {turning} at the end of its move."),
    "reorient": template("After the collision, {ship} turns {turning}."),
    "after": template("{ship} swings round on its anchor."),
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
        template("For the caravels, only one fleet moves: {fleets}."),
        template("The caravels move in this order: {fleets}."),
    ),
    "galleon": (
        template("For the galleons, only one fleet moves: {fleets}."),
        template("The galleons move in this order: {fleets}."),
    ),
    "frigate": (
        template("For the frigates, only one fleet moves: {fleets}."),
        template("The frigates move in this order: {fleets}."),
    ),
}
_CHOICES = {
    None: template("{ship} decides in secret whether to play its card."),
    "play": template("{ship} secretly decides to play its card."),
    "keep": template("{ship} secretly decides to keep its card."),
}
_NOTES = {
    "returned": template("The power on {ship} goes back to the admiral."),
    "lost": template("The power on {ship} is lost."),
    "card": template("Corrected: {ship} has no power card."),
    "hand": template("Powers in the hand of {fleet}: now {count}."),
    "treasure": template("Treasure on {ship}: now {count}."),
    "structure": template("Structure of {ship}: now {count}."),
}


def event_text(state: State, event: events.GameEvent) -> str:
    fill = filler(state, event)
    match event:
        case events.TurnBegan():
            return fill("Turn {turn} of {turns} begins.")
        case events.MovingOrder():
            return fill(_MOVING_ORDERS[event.type][len(event.fleets) > 1])
        case events.FiringOrder():
            if event.fleets[1:]:
                return fill("The fleets fire in this order: {fleets}.")
            return fill("Only {fleets} has anything to fire at.")
        case events.GameOver():
            return " ".join(explain(state, event.verdict))
        case events.Note():
            return fill(_NOTES[event.about])
        case events.Given():
            return fill("{ship} is given {power}, face down.")
        case events.Revealed():
            return fill("{ship} plays {power}. {effect}", effect=CARDS[event.power].effect_under(state.rules))
        case events.UsedReturns():
            return fill("{power} goes back to the hand of {fleet}.")
        case events.Chose():
            return fill(_CHOICES[event.choice])
        case events.Repaired():
            if event.before + event.points > event.most:
                return fill(
                    "{ship} is repaired from {before} to {after} structure, the most that it can have."
                )
            return fill("{ship} is repaired to {after} structure ({before} + {points}).")
        case events.Pact():
            return fill("{fleets} are at peace for this turn: no fire, ramming or boarding between them.")
        case events.Sailed():
            kind = state.kind(state.ship(event.ship))
            far = length(event.distance, "in", 0, Least(kind.least_move), kind.speed)
            return fill("{ship} sails {distance}.", distance=far)
        case events.Backed():
            return fill("{ship} is trapped, and backs off {distance}.")
        case events.Turned():
            return fill(_TURNS[event.when], turning=turn_words(event.angle))
        case events.Eased():
            return fill("{ship} slides {distance} to lie clear. That does no harm, and counts no distance.")
        case events.StaysLocked():
            return fill("{ship} is locked in a boarding, and does not move.")
        case events.StaysChained():
            return fill("{ship} is tangled in chain shot, and does not move this turn.")
        case events.Stopped():
            return fill("{ship} stops, unharmed, against {thing}.")
        case events.Rammed():
            return _rammed(event, fill)
        case events.Collided():
            return fill("{ship} runs into {thing}, stops, and loses {points} structure.")
        case events.TruceCollided():
            return fill(
                "{ship} runs into {thing}. Under the pact that is no ram: "
                "it stops, and loses {points} structure."
            )
        case events.Pushed():
            return fill("The ram pushes {ship} {distance}.")
        case events.PushedInto():
            if event.points:
                return fill("{ship} is pushed {distance} into {thing}, and loses {points} more.")
            return fill("{ship} is pushed {distance}, and stops unharmed against {thing}.")
        case events.NotPushed():
            return fill("{ship} is locked in a boarding, so it is not pushed.")
        case events.Fired():
            return _fired(state, event, fill)
        case events.Holed():
            return fill(
                "{ship} will sink when all have fired. Until then it can still fire, "
                "and still blocks the view."
            )
        case events.ChainsFired():
            return fill("{ship} fires chain shot at {target}, which cannot move next turn.")
        case events.Evaded():
            return fill(
                "{ship} evades this turn's {points} damage, and is back to {after} structure "
                "({before} + {points}).",
                after=event.before + event.points,
            )
        case events.Evading():
            return fill("{ship} is evading, so the {points} damage is cancelled.")
        case events.CameAlongside():
            return fill(
                "{ship} comes along the {side} side of {target}. The move ended {gap} away, "
                "at an angle of {angle}°. The hulls now touch for {shared}."
            )
        case events.Grappled():
            return fill("{ship} and {target} are locked together, and each takes {points} damage.")
        case events.FightPaused():
            return fill("The pact holds: {ship} and {other} stay locked, but do not fight this turn.")
        case events.CrewRolled():
            pips = " + ".join(map(str, event.rolls[0].faces))
            if event.bonus == event.structure:
                return fill("{ship} rolls {pips} and adds {structure} structure: {total}.", pips=pips)
            return fill("{ship} rolls {pips} and adds twice {structure} structure: {total}.", pips=pips)
        case events.RollWon():
            text = template(
                "{ship} wins the roll, and {other} takes the difference: {high} − {low} = {margin}."
            )
            return fill(text, margin=event.high - event.low)
        case events.WinnerLoss():
            if event.points >= event.margin // 2:
                return fill("{ship} takes half of {margin}, rounded down: {points}.")
            return fill(
                "Half of {margin} would be {half}, "
                "but {other} had only {points} left: {ship} takes {points}.",
                half=event.margin // 2,
            )
        case events.RollTied():
            return fill("It is a tie at {total}, and nobody is hurt.")
        case events.Damaged():
            if event.points <= event.before:
                return fill("{ship} is down to {after} structure ({before} − {points}).")
            return fill("{ship} takes {points} damage with only {before} structure left, which leaves none.")
        case events.Sunk():
            return fill(_SINKINGS[event.cause])
        case events.KegBlew():
            if event.ships:
                blast = fill("The blast reaches {reach}, and does {points} damage to {ships}.")
            else:
                blast = fill("The blast reaches {reach}, and harms no ship.")
            return " ".join((fill("{ship} was carrying the Powder Keg!"), blast))
        case events.CardReturns():
            return fill("The admiral takes back {power} from {ship}.")
        case events.CardLost():
            return fill("With no admiral to take it back, {power} is lost with {ship}.")
        case events.HandLost():
            return trn(
                "With the frigate, {fleet} loses the {count} power still in hand.",
                "With the frigate, {fleet} loses the {count} powers still in hand.",
                event.count,
                fleet=fleet_name(state, event.fleet),
            )
        case events.TrophyTaken():
            return fill("{fleet} takes a trophy worth {points} for {ship}, and now has {total}.")
        case events.NoTrophy():
            return fill("Nobody takes a trophy for {ship}, since no enemy sank it.")
        case events.Plundered():
            return fill("{ship} takes {count} treasure from {other}, and now carries {total}.")
        case events.TreasureLost():
            return fill("{ship} goes down with {count} treasure aboard.")
        case events.TreasureFound():
            return fill("{ship} picks up {count} treasure, and now carries {total}.")
    assert_never(event)


def _rammed(event: events.Rammed, fill: Fill) -> str:
    over = event.sailed - event.speed / 2
    if abs(over) <= TOLERANCE:
        why = template("The rammer sailed {sailed}, exactly half its speed of {speed}.")
    elif over > 0:
        why = template("The rammer sailed {sailed}, more than half its speed of {speed}.")
    else:
        why = template("The rammer sailed {sailed}, less than half its speed of {speed}.")
    sailed = length(event.sailed, "in", 0, event.speed / 2)
    return " ".join((fill("{ship} rams {target}: {points} damage."), fill(why, sailed=sailed)))


def _fired(state: State, event: events.Fired, fill: Fill) -> str:
    roll = event.rolls[0]
    hits = [points for face in roll.faces if (points := roll.tally.worth[face - 1])]
    if event.side in ("bow", "stern"):
        hit = template("{ship} fires its {side} guns at {target}: {points} damage.")
        miss = template("{ship} fires its {side} guns at {target}, and misses.")
    else:
        hit = template("{ship} fires to the {side} at {target}: {points} damage.")
        miss = template("{ship} fires to the {side} at {target}, and misses.")
    if event.band == "short":
        band = template("At {range} it is short range, so {needs} or more hits.")
    else:
        band = template("At {range} it is long range, so {needs} or more hits.")
    if hits[1:]:
        dice = template("The dice show {faces}: {worth} = {points}.")
    else:
        dice = template("The dice show {faces}.") if roll.faces[1:] else template("The die shows {faces}.")
    blanks = {
        "range": length(event.range, "in", 0, state.rules.short_range, state.rules.long_range),
        "faces": listed(map(str, roll.faces)),
        "worth": " + ".join(map(number, hits)),
    }
    return " ".join(
        fill(text, **blanks) for text in (hit if hits else miss, band, dice)[: 2 + bool(roll.faces)]
    )
