"""Coming alongside, and the fight on deck (A7)."""

from dataclasses import replace
from functools import partial
from math import copysign, dist

from markupsafe import Markup

from searoom.core.geometry import Box, Point, Pose, arc, bearing, swing, towards
from searoom.core.language import number, tr
from searoom.core.measures import length
from searoom.core.palette import GOOD
from searoom.core.scene import Area, Scene
from searoom.games.amiraux.approach import GRAPPLE_REACH, LEAST_SHARED, MOST_ANGLE
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.moves import Plan, waters_of
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.state import State
from searoom.markup.readouts import changes, facts, result, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.chances import boarding_chart
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points
from searoom.widgets.amiraux.outcomes import move_words
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.controls import button, row, stepper
from searoom.widgets.toolkit.handles import Gesture, Handle

_STICKS = 2
"""Degrees within which a dragged approach is made exactly the steepest that is allowed."""


class Alongside(Example):
    """Wherever the boarder is dragged, it heads for the berth beside its target, and boards if it may."""

    clauses = ("A7.1", "A7.2")

    def start(self, state: State) -> Try:
        return self._ordered(Trial(state))

    def framing(self, trial: Try) -> Box:
        state = trial.state
        (x, y), kind = _berth(state), state.kind(state.ships[0])
        return frame_round([*hull_points(state), (x - kind.speed - 1, y), (x + 4, y - kind.speed + 2)], 1.8)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        boarder, target = state.ships
        berth, keel, far = _berth(state), target.place.heading, state.kind(boarder).speed
        out = copysign(MOST_ANGLE, target.place.local(berth)[0])
        fans = (arc(berth, far, keel, keel + out), arc(berth, far, keel + 180, keel + 180 - out))
        table = super().scene(trial, finding)
        green = (Area((berth, *fan), GOOD, GOOD, 0.7, 0.12) for fan in fans)
        return replace(table, marks=(*green, *table.marks))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        (hull,) = self.ship_handles(trial, trial.state.ships[0].id)
        return (hull._replace(knob="move"),)

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        state = super().ship_dragged(model, gesture, ship).state
        (boarder, target), berth = state.ships, _berth(state)
        heading = float(round(bearing(boarder.place.at, berth)))
        for limit in (MOST_ANGLE, -MOST_ANGLE, 180 - MOST_ANGLE, 180 + MOST_ANGLE):
            if not gesture.by_key and abs(swing(heading, target.place.heading + limit)) <= _STICKS:
                heading = (target.place.heading + limit) % 360
        pose = Pose(*towards(berth, heading + 180, dist(berth, boarder.place.at)), heading)
        return self._ordered(model.edit(state=state.with_ship(boarder.id, pose=pose)))

    def explain(self, trial: Try, finding: Found) -> Markup:
        plan = _boarding(trial.state)
        found = plan.approach
        assert found
        gap, most = length(found.gap, "in", GRAPPLE_REACH), length(GRAPPLE_REACH, "in", exact=True)
        shared = "–" if found.faults else length(found.shared, "in", LEAST_SHARED)
        limits = (
            (tr("Angle"), f"{number(found.angle, 0)}°", tr("at most {angle}°", angle=MOST_ANGLE)),
            (tr("Gap"), gap, tr("at most {length}", length=most)),
            (
                tr("Side by side"),
                shared,
                tr("at least {length}", length=length(LEAST_SHARED, "in", exact=True)),
            ),
        )
        measured = facts(*((name, join(value, " ", tag("small", limit))) for name, value, limit in limits))
        state = trial.state
        told = finding.result and story(self.game, state, finding.result.events)
        if not plan.faults:
            return result(move_words(plan), measured, told, tone="good")
        (order,), fault = trial.orders, plan.faults[-1]
        assert isinstance(order, Move)
        sentence = f"{tr('It cannot board from here.')} {move_words(plan_move(state, order))}"
        reason = verdict(self.game.say(state, fault), rule=fault.rule)
        return result(sentence, reason, measured, told, tone="warn")

    def _ordered(self, trial: Try) -> Try:
        plan = _boarding(trial.state)
        return trial.edit(
            orders=(Move(plan.order.ship, plan.waters.kind.speed) if plan.faults else plan.order,)
        )


class Boarding(Example):
    clauses = ("A7.5", "A7.6", "A7.7")

    def framing(self, trial: Try) -> Box:
        return frame_round(hull_points(trial.state), 1.3, widest=2.2)

    def scene(self, trial: Try, finding: Found) -> Scene:
        return self.game.scene(finding.result.state if finding.result else trial.state)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return ()

    def controls(self, trial: Try) -> Markup:
        state = trial.state
        return row(
            *(
                stepper(
                    tr("Structure of {fleet}", fleet=state.fleets[ship.fleet].name),
                    partial(_set_structure, ship=ship.id),
                    ship.structure,
                    1,
                    state.kind(ship).structure,
                )
                for ship in state.ships
            )
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = finding.result.state if finding.result else trial.state
        chart = join(*(boarding_chart(state, *pair) for pair in state.locked))
        if finding.result:
            harm = changes(self.game, trial.state, state) or tr("Neither ship is damaged.")
            return result(harm, story(self.game, trial.state, finding.result.events), chart)
        first, second = state.ships
        sentence = tr(
            "Each rolls {dice} dice and adds its structure: {first} for {fleet}, {second} for {enemy}.",
            dice=Crew(first.structure).dice,
            first=first.structure,
            second=second.structure,
            fleet=state.fleets[first.fleet].name,
            enemy=state.fleets[second.fleet].name,
        )
        return result(sentence, chart, rule="A7.5")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if not (finding.result and finding.result.state.locked):
            return self.tray(finding, tr("Roll for both"))
        return row(
            button(tr("Fight on next turn"), self.fight_on, primary=True),
            button(tr("Roll again"), self.roll_again),
        )

    def fight_on(self, model: Try) -> Try:
        result = self.find(model).result
        return model.edit(state=result.state) if result and result.state.locked else model


def _set_structure(trial: Try, structure: int, ship: str) -> Try:
    return trial.edit(state=trial.state.with_ship(ship, structure=structure))


def _berth(state: State) -> Point:
    """Abreast of the target and within grappling reach, on the boarder's side of it."""
    boarder, target = state.ships
    off = (state.kind(boarder).beam + state.kind(target).beam) / 2 + GRAPPLE_REACH * 0.7
    return target.place.point(copysign(off, target.place.local(boarder.place.at)[0]), 0)


def _boarding(state: State) -> Plan:
    """A run that boards, or else the nearest thing to one, with its faults."""
    boarder, target = state.ships
    distance = min(state.kind(boarder).speed, dist(boarder.place.at, _berth(state)))
    attempt = Move(boarder.id, distance, board=target.id)
    return plan_move(state, next(iter(boarding_runs(waters_of(state, boarder))), attempt))
