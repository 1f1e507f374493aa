"""Small scenarios of either game. Ships head north. An id begins with its fleet's initial."""

import pytest

from searoom import Match, check, from_dict

both_games = pytest.mark.parametrize("game", ["amiraux", "galleys"])

LIGHT = {"amiraux": "caravel", "galleys": "biremis"}
HEAVY = {"amiraux": "galleon", "galleys": "triremis"}
"""Of structure 15, 4 long and speed 8; or of VD 2, 8 long and M 8."""
FLEETS = {"r": "Red", "b": "Blue", "g": "Green"}


def box(left, bottom, right, top):
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


def area(name, *sides):
    return {"name": name, "outline": box(*sides)}


def ship(id, x, y, **keys):
    return {"id": id, "at": [x, y], "heading": 0, **keys}


def keys_of(game, *ships, turns=4, red=None, house_rules=None, **keys):
    fleets = [
        {"name": name, "ships": own, **((letter == "r" and red) or {})}
        for letter, name in FLEETS.items()
        if (own := [{"type": HEAVY[game], **each} for each in ships if each["id"][0] == letter])
    ]
    rules = {"turns": turns, **({"must_move": False} if game == "galleys" else {}), **(house_rules or {})}
    table = {"width": 100, "height": 100}
    return {"game": game, "table": table, "free_setup": True, "house_rules": rules, "fleets": fleets, **keys}


def sea(game, *ships, **keys):
    return from_dict(keys_of(game, *ships, **keys))


def broken(scenario):
    return [problem.rule for problem in check(scenario)]


def turn(match, **runs):
    """Play one turn. The ships named sail so far; the rest lie still or, in Amiraux, go half their speed."""
    number = max(match.state.turn, 1)
    while match.to_act is not None and match.state.turn <= number:
        match.apply(_next_order(match, runs))
    assert all(map(match.say, match.log))
    return match


def to_the_end(match):
    while match.to_act is not None:
        turn(match)
    return match


def begun(game, *ships, **keys):
    return Match(sea(game, *ships, **keys), 1)


def _next_order(match, runs):
    state, options = match.state, match.options
    movers = [option["move"] for option in options if "move" in option]
    if mover := next((id for id in movers if id in runs), None):
        return {"move": mover, "distance": runs.pop(mover)}
    if movers and match.game.key == "amiraux":
        return {"move": movers[0], "distance": state.kind(state.ship(movers[0])).speed / 2}
    if match.game.key == "galleys" and state.activation:
        return {"hold": state.activation.ships[0]}
    return next((option for option in options if {"pass", "end"} & option.keys()), options[0])


def statuses(match):
    return [objective.status for objective in match.state.objectives]
