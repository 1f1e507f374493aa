"""A figure's steps, played with dice that are the same every time."""

from typing import NamedTuple

from searoom.core.dice import Seeded
from searoom.core.events import Event, Fault, Illegal
from searoom.core.game import State
from searoom.files.scenario import Scenario


class Rehearsal(NamedTuple):
    faults: list[Fault]
    events: list[Event]
    states: list[State]
    """Before the first step, and after each that could be taken."""


def rehearse(figure: Scenario) -> Rehearsal:
    game, dice, states, events = figure.game, Seeded(0), [figure.state], list[Event]()
    faults = game.check(figure.state, setup=False)
    try:
        for step in () if faults else figure.steps:
            state, more = game.apply(states[-1], step.order, dice, free=figure.kind == "position")
            states.append(state)
            events += more
    except Illegal as illegal:
        faults = list(illegal.faults)
    return Rehearsal(faults, events, states)


def clauses_played(figure: Scenario) -> set[str]:
    return {event.rule for event in rehearse(figure).events if event.rule}
