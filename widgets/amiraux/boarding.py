"""Coming alongside, and the fight on deck (A7)."""

from dataclasses import replace
from functools import partial
from math import copysign, dist

from markupsafe import Markup

from searoom.core.events import number
from searoom.core.geometry import Box, Point, Pose, arc, bearing, swing, towards
from searoom.core.palette import GOOD
from searoom.core.scene import Area, Scene
from searoom.games.amiraux.approach import GRAPPLE_REACH, LEAST_SHARED, MOST_ANGLE
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.sailing import Plan, waters_of
from searoom.games.amiraux.state import State
from searoom.markup.readouts import facts, objections
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.chances import boarding_chart
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points, relocked
from searoom.widgets.controls import button, row, stepper
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle
from searoom.widgets.ship_handles import ship_handles

_STICKS = 2
"""Degrees within which a dragged approach is made exactly the steepest that is allowed."""


class Alongside(Example):
    """Wherever the boarder is dragged, she heads for the berth beside her target, and boards if she may."""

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

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        (hull,) = ship_handles(self.game, trial.state, trial.state.ships[0].id, turn=False)
        return (hull._replace(knob="move"),)

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        state = super().dragged(model, gesture).state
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
        limits = (
            ("Keel angle", f"{number(found.angle, 0)}°", f"at most {MOST_ANGLE}°"),
            ("Gap", f"{number(found.gap)} in", f"at most {GRAPPLE_REACH}"),
            (
                "Side by side",
                "–" if found.faults else f"{number(found.shared)} in",
                f"at least {LEAST_SHARED}",
            ),
        )
        measured = facts(*((name, join(value, " ", tag("small", limit))) for name, value, limit in limits))
        refusal = objections(self.game, trial.state, plan.faults[-1:])
        instead = refusal and tag("p", "If she sails on instead", class_="kicker")
        return join(measured, refusal, instead, super().explain(trial, finding))

    def _ordered(self, trial: Try) -> Try:
        plan = _boarding(trial.state)
        return trial.edit(
            orders=(Move(plan.order.ship, plan.waters.kind.speed) if plan.faults else plan.order,)
        )


class Boarding(Example):
    def start(self, state: State) -> Try:
        return super().start(relocked(state))

    def framing(self, trial: Try) -> Box:
        return frame_round(hull_points(trial.state), 1.3, widest=2.2)

    def scene(self, trial: Try, finding: Found) -> Scene:
        return self.game.scene(finding.result.state if finding.result else trial.state)

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return ()

    def controls(self, trial: Try) -> Markup:
        state = trial.state
        return row(
            *(
                stepper(
                    f"{ship.id}'s structure",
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
            return join(super().explain(trial, finding), chart)
        crews = ((ship.id, Crew(ship.structure)) for ship in state.ships)
        return join(facts(*((f"{name} rolls", f"{c.dice} dice + {c.bonus}") for name, c in crews)), chart)

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if not (finding.result and finding.result.state.locked):
            return self.tray(finding, "Roll for both")
        return row(
            button("Fight on next turn", self.fight_on, primary=True), button("Roll again", self.roll_again)
        )

    def fight_on(self, model: Try) -> Try:
        result = self.find(model).result
        return model.edit(state=result.state) if result and result.state.locked else model


def _set_structure(trial: Try, structure: int, ship: str) -> Try:
    return trial.edit(state=trial.state.with_ship(ship, structure=structure))


def _berth(state: State) -> Point:
    """Abreast of the target and within grappling reach, on the boarder's side of her."""
    boarder, target = state.ships
    off = (state.kind(boarder).beam + state.kind(target).beam) / 2 + GRAPPLE_REACH * 0.7
    return target.place.point(copysign(off, target.place.local(boarder.place.at)[0]), 0)


def _boarding(state: State) -> Plan:
    """A run that boards, or else the nearest thing to one, with its faults."""
    boarder, target = state.ships
    distance = min(state.kind(boarder).speed, dist(boarder.place.at, _berth(state)))
    attempt = Move(boarder.id, distance, board=target.id)
    return plan_move(state, next(iter(boarding_runs(waters_of(state, boarder))), attempt))
