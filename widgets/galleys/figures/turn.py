"""G3: the discipline test, to rally and to push for further moves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core import palette
from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.core.planar import polygon
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.marks import ghost, measure
from searoom.files.scenario import Scenario
from searoom.games.galleys.bases import base
from searoom.games.galleys.discipline import command_radius, in_command
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Move, Rally
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import GRADES, Grade
from searoom.markup.readouts import result, story, thrown, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.figures.dice_tray import DiceState
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Steered,
    Try,
    with_ship,
)
from searoom.widgets.galleys.figures.scenes import aftermath
from searoom.widgets.galleys.forecasts import discipline_forecast
from searoom.widgets.toolkit.controls import button, choice, row
from searoom.widgets.toolkit.handles import Handle


def _grades(state: State, ship: str) -> Markup:
    grades, now = {grade: grade for grade in GRADES}, state.grade(state.ship(ship))
    return choice(tr("The crew's grade"), partial(_set_grade, ship=ship), grades, now, named=True)


def _set_grade(trial: Try, grade: Grade, ship: str) -> Try:
    return with_ship(trial, replace(trial.state.ship(ship), grade=grade))


class Rallying(GalleyFigure):
    """The actor is disordered, and is dragged in and out of its flagship's reach."""

    window = (42, 36)
    clauses = ("G3.2", "G3.3")

    def start(self, state: State) -> Try:
        return super().start(state).edit(orders=(Rally(self.actor),))

    def scene(self, trial: Try, finding: Found) -> Scene:
        return (
            super().scene(trial, finding).marked(*_command_marks(trial.state, trial.state.ship(self.actor)))
        )

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return (self.hull_handle(trial, self.actor),)

    def controls(self, trial: Try) -> Markup:
        return row(_grades(trial.state, self.actor))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        ship = GAME.ship_name(state, self.actor)
        if finding.result:
            after, events = finding.result
            if after.ship(self.actor).disordered:
                failed = tr("{ship} fails the test, and stays disordered.", ship=ship)
                return result(failed, story(GAME, after, events), tone="warn")
            passed = tr("{ship} passes the test, and is in order again.", ship=ship)
            return result(passed, story(GAME, after, events), tone="good")
        text = (
            template("{ship} is within {length} of the flagship.")
            if in_command(state, state.ship(self.actor))
            else template("{ship} is more than {length} from the flagship.")
        )
        where = tr(
            text,
            ship=ship,
            length=length(command_radius(state, state.ship(self.actor).fleet), "cm", exact=True),
        )
        return join(tag("p", where), discipline_forecast(state, [self.actor]))


def _command_marks(state: State, ship: Ship) -> tuple[Shape, ...]:
    """The reach of the flagship, and the shortest line from its base to the ship's."""
    flagship, radius = state.flagship(ship.fleet), command_radius(state, ship.fleet)
    if flagship is None or flagship is ship or not flagship.in_play:
        return ()
    leader, other = (polygon(base(state.rules, each.place).points) for each in (flagship, ship))
    (reach,) = leader.grown(radius, 8).outlines()
    colour = palette.GOOD if in_command(state, ship) else palette.BAD
    return (
        Area(reach, palette.GOLD, palette.GOLD, 1.5, 0.08, dashed=True),
        Label(
            (flagship.place.x, max(y for _, y in reach)),
            tr("command radius"),
            size=12,
            style="italic",
            nudge=(0, -14),
        ),
        *measure(
            *leader.shortest_line(other),
            length(leader.distance(other), "cm", radius),
            colour,
            tick=0.8,
        ),
    )


class FurtherMoves(Steered):
    """One activation, played for real. The trial's `log` and `wake` are the moves already made."""

    moves_along = False
    clauses = ("G3.2", "G3.4", "G3.5")

    def scenario_of(self, model: Try) -> Scenario:
        return replace(self.scenario, state=model.state, kind="position", steps=())

    def start(self, state: State) -> Try:
        trial = super().start(state)
        return trial.edit(orders=trial.orders[:1]).choose(log=(), wake=())

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        return GAME.apply(trial.state, trial.orders[0], dice) if trial.orders else Result(trial.state)

    def scene(self, trial: Try, finding: Found) -> Scene:
        wake: list[Shape] = [
            ghost(base(trial.state.rules, p).points, palette.FADED) for p in trial.choices["wake"]
        ]
        wake += [
            Label(pose.at, tr("move {number}", number=i), palette.FADED, 11)
            for i, pose in enumerate(trial.choices["wake"])
            if i
        ]
        scene = super().scene(trial, finding) if trial.orders else aftermath(trial.state)
        return replace(scene, shapes=(*scene.shapes, *wake))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return super().handles(trial) if trial.orders else ()

    def controls(self, trial: Try) -> Markup:
        return Markup() if trial.choices["wake"] else row(_grades(trial.state, self.actor))

    def explain(self, trial: Try, finding: Found) -> Markup:
        log: tuple[Event, ...] = trial.choices["log"]
        told, made = story(GAME, trial.state, log), len(trial.choices["wake"])
        rolls = thrown(roll for event in log for roll in event.rolls)
        if not trial.orders:
            ship = trial.state.ship(self.actor)
            if ship.disordered:
                sentence = tr("The crew fails the test: the ship makes this move, then stops, disordered.")
            else:
                sentence = tr("The ship can make no more moves this turn.")
            return join(rolls, result(sentence, told, rule="G3.4"))
        if not made:
            return result(tr("The first move needs no roll."), rule="G3.4")
        passed = made > 1 and verdict(tr("The crew passes the test, and makes move {move}.", move=made))
        return join(rolls, passed, discipline_forecast(trial.state, [self.actor], made + 1, told))

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if not trial.orders:
            return row(button(tr("Start again"), self.reset, primary=True))
        if finding.result:
            return row(button(tr("Make this move"), self.go, primary=True))
        return self.tray(finding, tr("Roll to move again")) if finding.throw.needs else Markup()

    def rolled(self, model: Try, change: Callable[[DiceState], DiceState]) -> Try:
        return self.go(super().rolled(model, change))

    def go(self, model: Try) -> Try:
        result = self.find(model).result
        if result is None or not model.orders:
            return model
        state = result.state
        orders = (Move(self.actor, state.rate(state.ship(self.actor))),) if state.activation else ()
        # Only the last move is told, so that the figure does not grow as it goes.
        wake = (*model.choices["wake"], model.state.ship(self.actor).place)
        return model.edit(state=state, orders=orders).choose(log=result.events, wake=wake)
