"""What happened, with every die and every sum."""

from typing import assert_never

from searoom.core.geometry import TOLERANCE
from searoom.core.language import listed, number, template, tr, trn
from searoom.core.measures import Least, length
from searoom.core.physical import land_name
from searoom.core.wording import Fill
from searoom.games.galleys import events
from searoom.games.galleys.dice_tests import PASS_MARKS
from searoom.games.galleys.ramming import LEAST_RUN
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import CAPTURE_BONUS, ship_vd
from searoom.games.galleys.wording.phrases import added, dice, faces, fleet_name, hits, side, sum_text
from searoom.games.galleys.wording.results import outcome_text, standing_text


def event_text(state: State, event: events.GameEvent, fill: Fill) -> str:
    match event:
        case events.Tie():
            return _roll_off(state, event, fill("A tie: roll again."))
        case events.DefenderChosen():
            return _roll_off(state, event, fill("{fleet} defends."))
        case events.InitiativeWon():
            return _roll_off(state, event, fill("{fleet} goes first in turn {turn}."))
        case events.TerrainRolled():
            return _terrain(event, fill)
        case events.Deployed(pose=(x, y, heading)):
            place = {"x": length(x, "cm"), "y": length(y, "cm"), "heading": number(heading, 1)}
            return fill("{ship} deploys at {x}, {y}, heading {heading}°.", **place)
        case events.SetOut():
            return trn(
                "{fleet} sets out {count} ship in line.",
                "{fleet} sets out {count} ships in line.",
                event.count,
                fleet=fleet_name(state, event.fleet),
            )
        case events.NoRoom():
            return fill("There is no room in the zone for {others}, which will take no part.")
        case events.HeldBack():
            return fill("{fleet} holds back {others} until the enemy has deployed.")
        case events.RallyTested(passed=True):
            return _discipline(event, fill("{ship} rallies."))
        case events.RallyTested():
            return _discipline(event, fill("{ship} fails to rally, and stays disordered."))
        case events.FurtherMoveTested(passed=True):
            return _discipline(event, fill("{ship} passes its test for move {move}."))
        case events.FurtherMoveTested():
            failed = fill(
                "{ship} fails its test for move {move}. That move is its last, and will disorder it."
            )
            return _discipline(event, failed)
        case events.Strained():
            return fill("{ship} ends that move disordered.")
        case events.Held():
            return fill("{ship} stays where it is.")
        case events.Sailed() if event.column:
            return fill("{ship} rows {distance} ahead, with {column} in column.")
        case events.Sailed():
            return fill("{ship} rows {distance} ahead.")
        case events.Wheeled(angle=angle):
            turn = {"angle": number(abs(angle), 1), "side": side(angle)}
            return fill("{ship} wheels {angle}° to {side}, which costs {cost}.", **turn)
        case events.Backed() if event.others:
            return fill("{ship} backs off {distance}, free of {others}, and is disordered.")
        case events.Backed():
            return fill("{ship} backs off {distance} and is disordered.")
        case events.Aground():
            return fill("{ship} touches {land}.", land=land_name(state.terrain, event.piece))
        case events.StoppedAtEdge():
            return fill("{ship} stops at the edge of the table, unharmed.")
        case events.StoppedAtShip():
            return fill("{ship} stops against {other}. That is no ram, and neither is harmed.")
        case events.ColumnClosed():
            return fill("The column of {ship} stops, as two of its ships have closed and touched.")
        case events.MayEvade():
            return fill("{ship} is about to ram {target}, which may evade first.")
        case events.Evaded(way="ahead"):
            return fill("{ship} evades {distance} forwards.")
        case events.Evaded():
            return fill("{ship} evades {distance} backwards.")
        case events.Stood():
            return fill("{ship} does not evade.")
        case events.Rammed():
            return " ".join((_ram(event.ram_kind, fill), *_short_run(event.run)))
        case events.HitsRolled():
            return _hits(event, fill)
        case events.CohesionTested():
            return " ".join((_cohesion(event, fill), _cohesion_roll(event)))
        case events.Locked() if state.ship(event.ship).fleet == state.ship(event.target).fleet:
            return fill("{ship} and {target} are held fast until the turn ends, unless one backs off first.")
        case events.Locked():
            return fill("{ship} and {target} are held fast until one is lost or backs off.")
        case events.FriendsFreed():
            return fill("{ship} and {other} come free of each other.")
        case events.Boarded():
            return fill("The marines of {ship} board {target}.")
        case events.Joined():
            return fill("This fight has had its round, so {ship} will roll in the next one.")
        case events.Pooled():
            return fill("The side of {ship} adds its hits together: {hits} in all.")
        case events.Struck():
            return fill("{ship} takes {hits}: VBU {before} falls to {vbu}.", hits=hits(event.hits))
        case events.BothFall():
            return fill("Both fall to VBU 0. {ship} began the boarding, so it wins and ignores these losses.")
        case events.Sunk():
            return _sinking(event.rule, fill)
        case events.Captured():
            worth = {"vd": ship_vd(state.ship(event.ship)), "bonus": CAPTURE_BONUS}
            return fill(
                "{ship} is captured by {other}, and counts as {vd} VD + {bonus} for the capture.", **worth
            )
        case events.MarinesLost():
            return fill("{ship} loses its marines, who go down with {other}.")
        case events.NextSide():
            return fill("Now {fleet} gives orders.")
        case events.TurnEnded():
            return _turn_ended(state, event)
        case events.GameOver():
            return outcome_text(state, event.outcome)
    assert_never(event)


def _ram(kind: events.RamKind, fill: Fill) -> str:
    match kind:
        case "periplous":
            return fill(
                "{ship} rams {target} in the side or back, from outside the target's zone: a periplous! The"
                " target is disordered at once."
            )
        case "front":
            return fill("{ship} rams {target} on the front.")
        case "through_zone":
            return fill(
                "{ship} rams {target}. It came through the target's zone of control, so this is no periplous."
            )
        case "friend":
            return fill("{ship} rams its friend, {target}.")
    assert_never(kind)


def _sinking(rule: events.SinkingRule, fill: Fill) -> str:
    match rule:
        case "G4.5":
            return fill("{ship} is wrecked, and sinks.")
        case "G6.5":
            return fill("{ship} sinks.")
        case "G6.8":
            return fill("{ship} has failed its test against a periplous, so it sinks outright.")
        case "G6.6":
            return fill("A big ship has sunk on a 6, and drags {ship} down with it.")
    assert_never(rule)


def _short_run(run: float) -> list[str]:
    if round(run, 3) >= LEAST_RUN - TOLERANCE:
        return []
    lengths = {
        "run": length(run, "cm", Least(LEAST_RUN)),
        "least": length(Least(LEAST_RUN), "cm", exact=True),
    }
    return [tr("Its run of {run} is too short for impetus, which needs {least}.", **lengths)]


def _roll_off(state: State, event: events.RolledOff, result: str) -> str:
    text = template("{fleet} rolls {pips} + {bonus} for the leader = {total}.")
    sides = zip(state.fleets, event.rolls, event.bonuses, event.totals, strict=True)
    throws = [
        tr(text, fleet=fleet.name, pips=" + ".join(map(str, roll.faces)), bonus=bonus, total=total)
        for fleet, roll, bonus, total in sides
    ]
    return " ".join((result, *throws))


def _terrain(event: events.TerrainRolled, fill: Fill) -> str:
    if event.land_kind == "coast":
        needs = fill("Coast {count} needs a roll of at least {needs}.")
    else:
        needs = fill("Island {count} needs a roll of at least {needs}.")
    if event.laid:
        result = template("A {die} lays it.")
    else:
        result = template("A {die} finds no room.") if event.passed else template("A {die} fails.")
    return " ".join((needs, tr(result, die=faces(event.rolls[0]))))


def _discipline(event: events.RallyTested | events.FurtherMoveTested, result: str) -> str:
    test, die = event.test, event.rolls[0].total
    total, mark = die + test.modifiers.total, PASS_MARKS[test.grade]
    signed = str(total).replace("-", "−")
    roll = f"{die}{added(test.modifiers.terms)} = {signed}" if test.modifiers.terms else str(die)
    if not event.passed and total >= mark:
        working = template("It rolls {roll}, and grade {grade} needs {mark}, but a 1 always fails.")
    else:
        working = template("It rolls {roll}, and grade {grade} needs {mark}.")
    return " ".join((result, tr(working, roll=roll, grade=test.grade, mark=mark)))


def _hits(event: events.HitsRolled, fill: Fill) -> str:
    roll, pool = event.rolls[0], event.pool
    sixes, pairs = roll.faces.count(6), roll.faces.count(5) // 2
    scoring = [trn("{count} six", "{count} sixes", sixes)] * bool(sixes)
    scoring += [trn("{count} pair of fives", "{count} pairs of fives", pairs)] * bool(pairs)
    if event.hits:
        result = fill("{ship} scores {hits}, from {scoring}.", hits=hits(event.hits), scoring=listed(scoring))
    else:
        result = fill("{ship} scores no hits.")
    rolled = {"dice": dice(pool.total), "sum": sum_text(pool, fill.ship_name), "faces": faces(roll)}
    return " ".join((result, tr("It rolls {dice} ({sum}): {faces}.", **rolled)))


def _cohesion(event: events.CohesionTested, fill: Fill) -> str:
    if event.outright:
        return fill("{ship} fails its cohesion test.")
    if event.test.passed and event.test.loss:
        return fill(
            "{ship} passes its cohesion test, but was disordered already: VBU {before} falls to {vbu}."
        )
    if event.test.passed:
        return fill("{ship} passes its cohesion test, and is disordered.")
    if event.vbu:
        return fill("{ship} fails its cohesion test: VBU {before} falls to {vbu}, and it is disordered.")
    return fill("{ship} fails its cohesion test: VBU {before} falls to {vbu}.")


def _cohesion_roll(event: events.CohesionTested) -> str:
    test = event.test
    if event.outright and test.die <= test.critical.total:
        text = template("It rolls {die} against {critical} ({sum}), but a 6 always fails.")
    elif test.passed or event.outright:
        text = template("It rolls {die} against {critical} ({sum}).")
    elif test.die <= test.critical.total:
        text = template("It rolls {die} against {critical} ({sum}), but a 6 always fails, and costs 1 VBU.")
    else:
        text = template("It rolls {die} against {critical} ({sum}), and fails by {loss}.")
    return tr(text, sum=sum_text(test.critical), die=test.die, critical=test.critical.total, loss=test.loss)


def _turn_ended(state: State, event: events.TurnEnded) -> str:
    fleets = map(standing_text, (fleet.name for fleet in state.fleets), event.standings)
    return " ".join((tr("Turn {turn} ends.", turn=event.turn), *fleets))
