"""What happened, with every die and every sum."""

from collections.abc import Callable

from searoom.core.events import Event, Outcome
from searoom.core.geometry import TOLERANCE
from searoom.core.language import listed, number, template, tr, trn
from searoom.core.measures import length, on_tape
from searoom.games.galleys.discipline import PASS_MARKS
from searoom.games.galleys.ramming import LEAST_RUN
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import CAPTURE_BONUS, ship_vd, standing
from searoom.games.galleys.wording.phrases import added, dice, faces, fill, fleet_name, hits, side, sum_text

_PLAIN = {
    "held_back": template("{fleet} holds back {others} until the enemy has deployed."),
    "no_room": template("There is no room in the zone for {others}, which will take no part."),
    "next_side": template("Now {fleet} gives orders."),
    "held": template("{ship} stays where she is."),
    "strained": template("{ship} ends that move disordered."),
    "aground": template("{ship} touches {land}."),
    "stopped_at_edge": template("{ship} stops at the edge of the table, unharmed."),
    "stopped_at_ship": template("{ship} stops against {other}. That is no ram, and neither is harmed."),
    "column_closed": template("The column of {ship} stops, as two of its ships have closed and touched."),
    "may_evade": template("{ship} is about to ram {target}, who may evade first."),
    "stood": template("{ship} stands her ground."),
    "locked": template("{ship} and {target} are held fast until one is lost or backs off."),
    "friends_freed": template("{ship} and {other} come free of each other."),
    "boarded": template("The marines of {ship} board {target}."),
    "joined": template("This fight has had its round, so {ship} will roll in the next one."),
    "both_fall": template(
        "Both fall to VBU 0. {ship} began the boarding, so she wins and ignores these losses."
    ),
    "marines_lost": template("{ship} loses her marines, who go down with {other}."),
}
_SINKINGS = {
    "G4.5": template("{ship} is wrecked, and sinks."),
    "G6.5": template("{ship} sinks."),
    "G6.8": template("{ship} has failed her test against a periplous, so she sinks outright."),
    "G6.6": template("A big ship has sunk on a 6, and drags {ship} down with her."),
}
_RAMS = {
    "periplous": template(
        "{ship} rams {target} in the side or back, from outside her zone: a periplous! The target is "
        "disordered at once."
    ),
    "front": template("{ship} rams {target} on her front."),
    "through_zone": template(
        "{ship} rams {target}. She crossed her zone of control on the way, so it is no periplous."
    ),
    "friend": template("{ship} rams her friend, {target}."),
}
_ROLL_OFFS = {
    "tie": template("A tie: roll again."),
    "defender": template("{fleet} defends."),
    "initiative": template("{fleet} goes first in turn {turn}."),
}
_WINS = {
    "G8.1": template("{fleet} wins: the enemy has lost half its VD, and breaks."),
    "G8.3": template("{fleet} wins: time is up, and it has lost the smaller share of its VD."),
    "G8.4": template("{fleet} wins: time is up, and the pirates are unbroken."),
}


def event_text(state: State, event: Event) -> str:
    if event.kind in _PLAIN:
        return fill(state, _PLAIN[event.kind], event.facts)
    return " ".join(_WORKED[event.kind](state, event))


def outcome_text(state: State, outcome: Outcome) -> str:
    if outcome.winners:
        result = tr(_WINS[outcome.rule], fleet=fleet_name(state, outcome.winners[0]))
    elif all(standing(state, fleet).broken for fleet in range(len(state.fleets))):
        result = tr("The game is drawn: both fleets broke in the same turn.")
    else:
        result = tr("The game is drawn: time is up, and both fleets have lost the same share.")
    scores = listed(f"{fleet_name(state, i)} {number(vd)}" for i, vd in enumerate(outcome.scores))
    return " ".join((result, tr("Enemy VD sunk or captured: {scores}.", scores=scores)))


def _roll_off(state: State, event: Event) -> list[str]:
    text = template("{fleet} rolls {pips} + {bonus} for the leader = {total}.")
    throws = [
        tr(text, fleet=fleet.name, pips=" + ".join(map(str, roll.faces)), bonus=bonus, total=total)
        for fleet, roll, bonus, total in zip(
            state.fleets, event.rolls, event.facts["bonuses"], event.facts["totals"], strict=True
        )
    ]
    return [fill(state, _ROLL_OFFS[event.kind], event.facts), *throws]


def _terrain(state: State, event: Event) -> list[str]:
    facts = event.facts
    if facts["kind"] == "coast":
        needs = template("Coast {count} needs a roll of at least {needs}.")
    else:
        needs = template("Island {count} needs a roll of at least {needs}.")
    if facts["laid"]:
        result = template("A {die} lays it.")
    else:
        result = template("A {die} finds no room.") if facts["passed"] else template("A {die} fails.")
    return [fill(state, needs, facts), tr(result, die=faces(event.rolls[0]))]


def _deployed(state: State, event: Event) -> list[str]:
    x, y, heading = event.facts["pose"]
    text = template("{ship} deploys at {x}, {y}, heading {heading}°.")
    return [
        fill(state, text, event.facts, x=on_tape(x, "cm"), y=on_tape(y, "cm"), heading=number(heading, 1))
    ]


def _set_out(state: State, event: Event) -> list[str]:
    count, fleet = event.facts["count"], fleet_name(state, event.facts["fleet"])
    return [
        trn(
            "{fleet} sets out {count} ship in line.",
            "{fleet} sets out {count} ships in line.",
            count,
            fleet=fleet,
        )
    ]


def _discipline(state: State, event: Event) -> list[str]:
    test, die, passed = event.facts["test"], event.rolls[0].total, event.facts["passed"]
    if event.kind == "rally":
        result = (
            template("{ship} rallies.")
            if passed
            else template("{ship} fails to rally, and stays disordered.")
        )
    elif passed:
        result = template("{ship} passes her test for move {move}.")
    else:
        result = template("{ship} fails her test for move {move}. It is her last, and will disorder her.")
    total, mark = die + test.modifiers.total, PASS_MARKS[test.grade]
    roll = f"{die}{added(test.modifiers.terms)} = {total}" if test.modifiers.terms else str(die)
    if not passed and total >= mark:
        working = template("She rolls {roll}, and grade {grade} needs {mark}, but a 1 always fails.")
    else:
        working = template("She rolls {roll}, and grade {grade} needs {mark}.")
    return [fill(state, result, event.facts), tr(working, roll=roll, grade=test.grade, mark=mark)]


def _sailed(state: State, event: Event) -> list[str]:
    if column := listed(event.facts["column"]):
        text = template("{ship} rows {distance} ahead, with {column} in column.")
        return [fill(state, text, event.facts, column=column)]
    return [fill(state, template("{ship} rows {distance} ahead."), event.facts)]


def _wheeled(state: State, event: Event) -> list[str]:
    angle, text = event.facts["angle"], template("{ship} wheels {angle}° to {side}, which costs {cost}.")
    return [fill(state, text, event.facts, angle=number(abs(angle), 1), side=side(angle))]


def _backed(state: State, event: Event) -> list[str]:
    if event.facts["others"]:
        text = template("{ship} backs off {distance}, free of {others}, and is disordered.")
    else:
        text = template("{ship} backs off {distance} and is disordered.")
    return [fill(state, text, event.facts)]


def _evaded(state: State, event: Event) -> list[str]:
    if event.facts["way"] == "ahead":
        return [fill(state, template("{ship} evades {distance} forwards."), event.facts)]
    return [fill(state, template("{ship} evades {distance} backwards."), event.facts)]


def _ram(state: State, event: Event) -> list[str]:
    ram = event.facts["ram"]
    said = [fill(state, _RAMS[ram.kind], event.facts)]
    if round(ram.run, 3) < LEAST_RUN - TOLERANCE:
        run, least = length(ram.run, "cm", LEAST_RUN), length(LEAST_RUN, "cm", exact=True)
        said.append(
            tr("Her run of {run} is too short for impetus, which needs {least}.", run=run, least=least)
        )
    return said


def _hits(state: State, event: Event) -> list[str]:
    roll, pool = event.rolls[0], event.facts["pool"]
    sixes, pairs = roll.faces.count(6), roll.faces.count(5) // 2
    scoring = [trn("{count} six", "{count} sixes", sixes)] * bool(sixes)
    scoring += [trn("{count} pair of fives", "{count} pairs of fives", pairs)] * bool(pairs)
    if roll.total:
        text = template("{ship} scores {hits}, from {scoring}.")
    else:
        text = template("{ship} scores no hits.")
    return [
        fill(state, text, event.facts, hits=hits(roll.total), scoring=listed(scoring)),
        tr(
            "She rolls {dice} ({sum}): {faces}.", dice=dice(pool.total), sum=sum_text(pool), faces=faces(roll)
        ),
    ]


def _cohesion(state: State, event: Event) -> list[str]:
    facts, test = event.facts, event.facts["test"]
    if facts.get("outright"):
        result = template("{ship} fails her cohesion test.")
    elif test.passed and test.loss:
        result = template(
            "{ship} passes her cohesion test, but was disordered already: VBU {before} falls to {vbu}."
        )
    elif test.passed:
        result = template("{ship} passes her cohesion test, and is disordered.")
    elif facts["vbu"]:
        result = template(
            "{ship} fails her cohesion test: VBU {before} falls to {vbu}, and she is disordered."
        )
    else:
        result = template("{ship} fails her cohesion test: VBU {before} falls to {vbu}.")
    if test.passed or facts.get("outright"):
        working = template("She rolls {die} against {critical} ({sum}).")
    elif test.die <= test.critical.total:
        working = template(
            "She rolls {die} against {critical} ({sum}), but a 6 always fails, and loses 1 VBU."
        )
    else:
        working = template("She rolls {die} against {critical} ({sum}), and fails by {loss}.")
    figures = {"die": test.die, "critical": test.critical.total, "loss": test.loss}
    return [fill(state, result, facts), tr(working, sum=sum_text(test.critical), **figures)]


def _struck(state: State, event: Event) -> list[str]:
    text = template("{ship} takes {hits}: VBU {before} falls to {vbu}.")
    return [fill(state, text, event.facts, hits=hits(event.facts["hits"]))]


def _captured(state: State, event: Event) -> list[str]:
    text = template("{ship} is captured by {other}, and counts as {vd} VD + {bonus} for the capture.")
    return [fill(state, text, event.facts, vd=ship_vd(state.ship(event.facts["ship"])), bonus=CAPTURE_BONUS)]


def _turn_ended(state: State, event: Event) -> list[str]:
    text = template("{fleet} has lost {lost} of {vd} VD, and breaks at {limit}.")
    fleets = [
        tr(text, fleet=fleet.name, lost=line.lost, vd=line.vd, limit=line.break_point)
        for fleet, line in zip(state.fleets, event.facts["standings"], strict=True)
    ]
    return [tr("Turn {turn} ends.", turn=event.facts["turn"]), *fleets]


_WORKED: dict[str, Callable[[State, Event], list[str]]] = {
    "tie": _roll_off,
    "defender": _roll_off,
    "initiative": _roll_off,
    "terrain": _terrain,
    "deployed": _deployed,
    "set_out": _set_out,
    "rally": _discipline,
    "further_move": _discipline,
    "sailed": _sailed,
    "wheeled": _wheeled,
    "backed": _backed,
    "evaded": _evaded,
    "ram": _ram,
    "hits": _hits,
    "pooled": lambda state, event: [
        fill(state, template("{ship} and her friends pool their hits: {hits} in all."), event.facts)
    ],
    "cohesion": _cohesion,
    "struck": _struck,
    "sunk": lambda state, event: [fill(state, _SINKINGS[event.rule], event.facts)],
    "captured": _captured,
    "turn_ended": _turn_ended,
    "game_over": lambda state, event: [outcome_text(state, event.facts["outcome"])],
}
