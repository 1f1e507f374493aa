"""Any board, figure or moment of a game, made ready to be a lesson's position."""

from dataclasses import replace

from searoom.core.game import ShipOrder, State, changed
from searoom.core.language import tr
from searoom.core.palette import fleet_colours
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import ScenarioParts
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Scenario
from searoom.lessons.goals import LEARNER
from searoom.play.resolve import RuleBroken, set_up_problems


def likely_learner(source: Scenario) -> int:
    """The fleet that a figure's first order is given to, or else the one that is to act."""
    for step in source.steps[:1]:
        if isinstance(step.order, ShipOrder):
            return source.state.ship(step.order.ship).fleet
    return source.game.to_act(source.state) or 0


def starts(source: Scenario, fleet: int) -> dict[str, Scenario]:
    """The ways in which a puzzle for that fleet may begin, each under its label, the likeliest first.

    The fleet has become the first, and the faces of the others' cards are gone. Raises Refusal.
    """
    game, terms = source.game, lesson_terms(source.game.key)
    position = Scenario(game, source.state, "position")
    if problems := set_up_problems(position):
        raise RuleBroken(problems)
    if not any(ship.fleet == fleet and ship.status == "afloat" for ship in source.state.ships):
        raise Refusal(tr("A puzzle needs a ship afloat, for the learner to give orders to."))
    state = game.view(_with_first(source, fleet), LEARNER)
    states = dict(terms.starts(state))
    if not states or (terms.is_under_way(state) and game.to_act(state) is not None):
        states = {tr("As the game stands"): state} | states
    shown = [step.order for step in source.steps[:1]]
    ranked = sorted(states, key=lambda label: any(game.faults(states[label], order) for order in shown))
    distinct = [a for i, a in enumerate(ranked) if all(states[a] != states[b] for b in ranked[:i])]
    return {label: replace(position, state=states[label]) for label in distinct}


def _with_first(source: Scenario, fleet: int) -> State:
    """It changes places with the first. Colours go by place, and so does a name that is only a colour."""
    state = source.state
    if fleet == LEARNER:
        return state
    places = list(range(len(state.fleets)))
    places[LEARNER], places[fleet] = fleet, LEARNER
    fleets = [
        changed(each, name=fleet_colours(new).name) if each.name == fleet_colours(old).name else each
        for new, old in enumerate(places)
        for each in [state.fleets[old]]
    ]
    ships = [changed(ship, fleet=places[ship.fleet]) for ship in state.ships]
    state = changed(state, fleets=tuple(fleets), ships=tuple(sorted(ships, key=lambda ship: ship.fleet)))
    if isinstance(parts := source.state, ScenarioParts):
        state = changed(state, objectives=tuple(replace(o, fleet=places[o.fleet]) for o in parts.objectives))
    return lesson_terms(source.game.key).renumbered(state, places)
