"""Changes to a scenario as a whole, and the test that every edit passes before it is kept."""

from dataclasses import replace
from random import Random

from searoom.core.events import Event
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import game_for
from searoom.editing.setup import setup_for, setup_of
from searoom.files.document import Kind
from searoom.files.limits import compacted
from searoom.files.reading import Unreadable, loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.play.resolve import resolve

LEAST_SIDE, MOST_SIDE = 6, 1000


def empty_sea(game: str) -> Scenario:
    return Scenario(game_for(game), setup_for(game).empty, name=tr("New board"))


def with_rolled_terrain(scenario: Scenario, random: Random) -> tuple[Scenario, tuple[Event, ...]]:
    state, events = setup_of(scenario).rolled(scenario.state, random)
    return replace(scenario, state=state), events


def judged_as(scenario: Scenario, kind: Kind) -> Scenario:
    """A saved game is taken as it ended. A set-up has the survivors, with their damage, and no steps."""
    if kind == scenario.kind:
        return scenario
    if scenario.kind == "game":
        scenario = replace(scenario, state=resolve(scenario).state, steps=())
    if kind == "scenario":
        state = setup_of(scenario).afresh(scenario.state)
        return replace(scenario, kind=kind, state=state, steps=(), lesson=None)
    return replace(scenario, kind=kind)


def without_steps(record: Scenario) -> Scenario:
    """The board on which a saved game began."""
    return replace(record, kind="position" if record.state.turn else "scenario", steps=())


def keeping_steps(old: Scenario, new: Scenario) -> Scenario:
    """A record's moves go with any change to where it starts; a position's, only with the ships they name."""
    if new.kind == "game" and (new.state, new.steps) != (old.state, old.steps):
        return without_steps(new)
    if {ship.id for ship in old.state.ships} - {ship.id for ship in new.state.ships}:
        return replace(new, steps=(), lesson=None)
    return new


def written(scenario: Scenario) -> str:
    """Its file, once that has been read back: a board may have faults, but must always open again."""
    text = compacted(dumps(scenario))
    try:
        loads(text)
    except Unreadable as error:
        cause = error.problems[0].cause
        raise Refusal(
            tr("That change was not made, because the board could not be saved with it. {cause}", cause=cause)
        ) from None
    return text
