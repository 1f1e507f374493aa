"""What happened, with every die and every sum."""

from collections.abc import Callable

from searoom.core.events import Event, Outcome, counted, listed, number
from searoom.games.galleys.discipline import PASS_MARKS
from searoom.games.galleys.ramming import LEAST_RUN
from searoom.games.galleys.state import State
from searoom.games.galleys.victory import CAPTURE_BONUS, ship_vd
from searoom.games.galleys.wording.phrases import added, faces, fill, fleet_name, side, sum_text

_PLAIN = {
    "held_back": "{fleet} holds back {others} until the enemy has deployed.",
    "no_room": "There is no room in the zone for {others}, which will take no part.",
    "next_side": "Now {fleet} gives orders.",
    "held": "{Ship} stays where she is.",
    "strained": "{Ship} ends that move disordered.",
    "aground": "{Ship} touches {land}.",
    "stopped_at_edge": "{Ship} stops at the edge of the table, unharmed.",
    "stopped_at_ship": "{Ship} stops against {other}. That is no ram, and neither is harmed.",
    "column_closed": "The column of {ship} stops, as two of its ships have closed and touched.",
    "may_evade": "{Ship} is about to ram {target}, who may evade first.",
    "stood": "{Ship} stands her ground.",
    "evaded": "{Ship} evades {distance} cm {way}.",
    "locked": "{Ship} and {target} are held fast until one is lost or backs off.",
    "friends_freed": "{Ship} and {other} come free of each other.",
    "boarded": "The marines of {ship} board {target}.",
    "joined": "This melee has had its round, so {ship} will roll in the next one.",
    "both_fall": "Both fall to VBU 0. {Ship} began the boarding, so she wins and ignores these losses.",
    "marines_lost": "{Ship} loses her marines, who go down with {other}.",
}
_SINKINGS = {
    "G4.5": "{Ship} is wrecked, and sinks.",
    "G6.5": "{Ship} sinks.",
    "G6.8": "{Ship} has failed her test against a periplous, so she sinks outright.",
    "G6.6": "A big ship has sunk on a 6, and drags {ship} down with her.",
}
_RAMS = {
    "periplous": "{Ship} rams {target} in the side or stern from outside her zone: a periplous! "
    "The target is disordered at once.",
    "front": "{Ship} rams {target} on her front.",
    "through_zone": "{Ship} rams {target}, but was in her zone of control on the way, so it is no periplous.",
    "friend": "{Ship} rams her friend, {target}.",
}


def event_text(state: State, event: Event) -> str:
    sentence = _PLAIN.get(event.kind) or _WORKED[event.kind](state, event)
    return fill(state, sentence, event.facts)


def outcome_text(state: State, outcome: Outcome) -> str:
    scores = listed(f"{fleet_name(state, i)} {number(vd)}" for i, vd in enumerate(outcome.scores))
    taken = f"Enemy VD sunk or captured: {scores}."
    if not outcome.winners:
        return f"The game is drawn. {taken}"
    why = {
        "G8.1": "the enemy has lost half its VD, and breaks",
        "G8.3": "time is up, and it has lost the smaller share of its VD",
        "G8.4": "time is up, and the pirates are unbroken",
    }
    return f"{fleet_name(state, outcome.winners[0])} wins: {why[outcome.rule]}. {taken}"


def _literal(text: str) -> str:
    """Players' names pass through a sentence's braces unchanged."""
    return text.replace("{", "{{").replace("}", "}}")


def _roll_off(state: State, event: Event) -> str:
    throws = [
        f"{fleet.name} rolls {' + '.join(map(str, roll.faces))} + {bonus} for the leader = {total}"
        for fleet, roll, bonus, total in zip(
            state.fleets, event.rolls, event.facts["bonuses"], event.facts["totals"], strict=True
        )
    ]
    result = {
        "tie": "A tie: roll again.",
        "defender": "{fleet} defends.",
        "initiative": "{fleet} has the initiative in turn {turn}.",
    }
    return f"{_literal('; '.join(throws))}. {result[event.kind]}"


def _terrain(state: State, event: Event) -> str:
    facts = event.facts
    needs = "a 6" if facts["needs"] == 6 else "{needs} or more"
    result = "lays it" if facts["laid"] else "finds no room" if facts["passed"] else "fails"
    return f"{{Kind}} {{count}} needs {needs}: a {faces(event.rolls[0])} {result}."


def _deployed(state: State, event: Event) -> str:
    x, y, heading = map(number, event.facts["pose"])
    return f"{{Ship}} deploys at {x}, {y}, heading {heading}°."


def _discipline(state: State, event: Event) -> str:
    test, die, passed = event.facts["test"], event.rolls[0].total, event.facts["passed"]
    total = f"{added(test.modifiers.terms)} = {die + test.modifiers.total}" if test.modifiers.terms else ""
    mark = PASS_MARKS[test.grade]
    working = f"rolls {die}{total}, and grade {test.grade} needs {mark}"
    if not passed and die + test.modifiers.total >= mark:
        working += ", but a 1 always fails"
    if event.kind == "rally":
        return f"{{Ship}} tries to rally: she {working}. She {'rallies' if passed else 'stays disordered'}."
    result = "She passes." if passed else "She fails: this move is her last, and will disorder her."
    return f"{{Ship}} pushes for move {{move}}: she {working}. {result}"


def _sailed(state: State, event: Event) -> str:
    column = _literal(listed(event.facts["column"]))
    return f"{{Ship}} sails {{distance}} cm ahead{f', with {column} in column' if column else ''}."


def _wheeled(state: State, event: Event) -> str:
    angle = event.facts["angle"]
    return f"{{Ship}} wheels {number(abs(angle), 1)}° to {side(angle)}, which costs {{cost}} cm."


def _backed(state: State, event: Event) -> str:
    free = ", free of {others}," if event.facts["others"] else ""
    return f"{{Ship}} backs off {{distance}} cm{free} and is disordered."


def _ram(state: State, event: Event) -> str:
    ram = event.facts["ram"]
    short = f" Her run of {number(ram.run, 3)} cm is too short for impetus, which needs {LEAST_RUN}."
    return _RAMS[ram.kind] + (short if round(ram.run, 3) < LEAST_RUN - 0.001 else "")


def _hits(state: State, event: Event) -> str:
    roll, pool = event.rolls[0], event.facts["pool"]
    sixes, pairs = roll.faces.count(6), roll.faces.count(5) // 2
    scoring = [counted(sixes, "six", "sixes")] * bool(sixes)
    scoring += [counted(pairs, "pair of fives", "pairs of fives")] * bool(pairs)
    result = f"{counted(roll.total, 'hit')}, from {listed(scoring)}" if roll.total else "no hits"
    dice = counted(pool.total, "die", "dice")
    return f"{{Ship}} rolls {dice} ({_literal(sum_text(pool))}): {faces(roll)}. That is {result}."


def _cohesion(state: State, event: Event) -> str:
    test = event.facts["test"]
    if test.passed:
        result = (
            "passes, but being disordered already loses 1 VBU" if test.loss else "passes, and is disordered"
        )
    elif test.die <= test.critical.total:
        result = "fails, as a 6 always does, and loses 1 VBU"
    else:
        result = f"fails by {test.loss}"
    left = ": VBU {before} falls to {vbu}" if test.loss else ""
    left += ", and she is disordered" if not test.passed and event.facts["vbu"] else ""
    result = "fails" if event.facts.get("outright") else result + left
    critical = f"{test.critical.total} ({sum_text(test.critical)})"
    return f"{{Ship}} tests cohesion against {critical}. She rolls {test.die} and {result}."


def _captured(state: State, event: Event) -> str:
    vd = ship_vd(state.ship(event.facts["ship"]))
    return f"{{Ship}} is captured by {{other}}, and counts as {vd} VD + {CAPTURE_BONUS} for the capture."


def _turn_ended(state: State, event: Event) -> str:
    fleets = [
        f"{fleet.name} has lost {standing.lost} of {standing.vd} VD, and breaks at {standing.break_point}"
        for fleet, standing in zip(state.fleets, event.facts["standings"], strict=True)
    ]
    return f"Turn {{turn}} ends. {_literal('; '.join(fleets))}."


_WORKED: dict[str, Callable[[State, Event], str]] = {
    "tie": _roll_off,
    "defender": _roll_off,
    "initiative": _roll_off,
    "terrain": _terrain,
    "deployed": _deployed,
    "set_out": lambda _, event: f"{{fleet}} sets out {counted(event.facts['count'], 'ship')} in line.",
    "rally": _discipline,
    "further_move": _discipline,
    "sailed": _sailed,
    "wheeled": _wheeled,
    "backed": _backed,
    "ram": _ram,
    "hits": _hits,
    "pooled": lambda _, event: f"{{Ship}} and her friends pool their hits: {event.facts['hits']} in all.",
    "cohesion": _cohesion,
    "struck": lambda _, event: (
        f"{{Ship}} takes {counted(event.facts['hits'], 'hit')}: VBU {{before}} falls to {{vbu}}."
    ),
    "sunk": lambda _, event: _SINKINGS[event.rule],
    "captured": _captured,
    "turn_ended": _turn_ended,
    "game_over": lambda state, event: _literal(outcome_text(state, event.facts["outcome"])),
}
