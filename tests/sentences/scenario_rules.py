"""What the sentences of the scenario rules (S1 to S5) must say, in any game."""

from tests.sentences.reading import AnyOrder

_GOALS = {
    "sink": ("sink or take", "coule[rz] ou"),
    "protect": ("from being lost", "perd|prot[éè]g"),
    "hold": ("only fleet", "seule flotte"),
    "treasure": ("treasures? aboard", "trésors? à bord"),
    "escape": ("escape through", "échappe[rz]"),
}


def on_arrived(said, event, step):
    said.holds(ships=[event.ship])
    said.true(step.before.ship(event.ship).status == "waiting" != step.after.ship(event.ship).status)


def on_delayed(said, event, step):
    said.holds(ships=[event.ship, event.other])
    said.true(step.after.ship(event.ship).status == "waiting")
    said.says("next turn", "prochain tour", step.after.turn < step.after.rules.turns)


def on_escaped(said, event, step):
    ship = step.after.ship(event.ship)
    exits = [
        each.area
        for each in step.after.objectives
        if (each.goal, each.fleet) == ("escape", ship.fleet)
        and ship.id in (each.ships or [ship.id])
        and step.after.area(each.area).covers(ship.pose.at)
    ]
    said.holds(ships=[event.ship], areas=list(dict.fromkeys(exits)))
    said.true(ship.status == "escaped" and event.rule == ("S4.5" if len(set(exits)) > 1 else "S4.4"))


def task(objective):
    """What the words of an objective name, as keys for `holds`."""
    counted = objective.goal == "treasure" or (objective.count and objective.count != len(objective.ships))
    return {
        "ships": list(objective.ships),
        "areas": [objective.area] if objective.area else [],
        "numbers": [objective.count] * bool(counted) + [objective.by_turn] * bool(objective.by_turn),
    }


def _early(objective, turn):
    waits = objective.goal in ("hold", "protect") or objective.status == "failed"
    return waits and (objective.by_turn or 0) > turn


def on_objective_met(said, event, step):
    objective, met, turn = event.objective, event.kind == "objective_met", step.after.turn
    named = task(objective)
    said.true(objective in step.after.objectives and (objective.status == "met") == met)
    said.says("has not met|has failed", "a manqué", not met)
    said.says(*_GOALS[objective.goal])
    said.says("wins the game", "victoire|gagne|remporte", met and objective.wins)
    early = _early(objective, turn)
    said.says("game ended first", "partie a pris fin avant", early)
    worth = [objective.points] if met and not objective.wins else []
    numbers = AnyOrder([*worth, *named.pop("numbers"), *[turn] * early])
    said.holds(fleets=[objective.fleet], numbers=numbers, **named)


on_objective_failed = on_objective_met


def outright(said, state, outcome):
    """A game won by an objective (S5.1). Call it from a game's `result`."""
    won = [each for each in state.objectives if each.wins and each.status == "met"]
    tasks = [task(each) for each in won]
    named = {kind: [it for each in tasks for it in each[kind]] for kind in ("ships", "areas", "numbers")}
    named["numbers"] = AnyOrder(named["numbers"] + [state.turn for each in won if _early(each, state.turn)])
    said.holds(fleets=sorted({each.fleet for each in won}), **named)
    said.says("share", "partage", len(outcome.winners) > 1)


def no_still_waiting(said, fault, step):
    ship = step.before.ship(fault.ship)
    turn = max(ship.arrives, step.before.turn + 1)
    said.holds(ships=[ship.id], numbers=[turn] * (turn <= step.before.rules.turns))
    said.true(ship.status == "waiting")


def no_has_escaped(said, fault, step):
    said.holds(ships=[fault.ship])
    said.true(step.before.ship(fault.ship).status == "escaped")


def no_outside_area(said, fault, step):
    fleet = step.before.fleets[step.before.ship(fault.ship).fleet]
    said.holds(ships=[fault.ship], areas=[fleet.deploy_in])
