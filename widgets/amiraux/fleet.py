"""The three types of ship, side by side (A1)."""

from markupsafe import Markup

from searoom.amiraux.ships import FACING, SIDES
from searoom.amiraux.state import Ship, State
from searoom.core.events import counted, number
from searoom.core.geometry import Box, towards
from searoom.core.marks import beside, crossbar, ghost
from searoom.core.palette import ACCENT, FADED, INK
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.publish.markup import join
from searoom.publish.readouts import facts, verdict
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle


class Ships(Example):
    def start(self, state: State) -> Try:
        """Spaced by their beams, so that no house rule crowds them."""
        y = state.ships[0].place.y
        for ship in state.ships:
            y -= state.kind(ship).beam / 2
            state = state.with_ship(ship.id, pose=ship.place._replace(y=y))
            y -= state.kind(ship).beam / 2 + 2.7
        return Trial(state, choices={"ship": state.ships[-1].id})

    def framing(self, trial: Try) -> Box:
        state = trial.state
        ends = [s.place.point(0, state.kind(s).speed + state.kind(s).length / 2 - 2) for s in state.ships]
        sterns = [s.place.point(0, -state.kind(s).length / 2 - 1.2) for s in state.ships]
        return frame_round([*hull_points(state), *ends, *sterns], 2.6)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, chosen = trial.state, trial.state.ship(trial.choices["ship"])
        table = self.game.scene(state)
        unlabelled = tuple(shape for shape in table.shapes if not isinstance(shape, Label))
        runs = (mark for ship in state.ships for mark in _run(state, ship, ship is chosen))
        return Scene(table.table, table.unit, unlabelled, (*runs, *_guns(state, chosen)))

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        state, chosen = trial.state, trial.choices["ship"]
        return tuple(
            Handle(
                s.id, f"The {s.type}", s.place.at, state.hull(s).points, drags=False, selected=s.id == chosen
            )
            for s in state.ships
        )

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        """A tap anywhere along her lane will do."""
        nearest = min(model.state.ships, key=lambda ship: abs(ship.place.y - gesture.to[1]))
        return model.choose(ship=nearest.id)

    def explain(self, trial: Try, finding: Found) -> Markup:
        kind = trial.state.kind(trial.state.ship(trial.choices["ship"]))
        guns = ", ".join(f"{kind.dice(side)} {side}" for side in SIDES)
        sails = f"{number(kind.least_move)} to {number(kind.speed)} in"
        return join(
            verdict(f"The {kind.type} sails {sails} a move. Her dice: {guns}.", rule="A1.3"),
            facts(
                ("Initiative", kind.initiative),
                ("Structure", kind.structure),
                ("Hull", f"{number(kind.length)} × {number(kind.beam)} in"),
                ("Trophy", kind.trophy),
            ),
        )


def _run(state: State, ship: Ship, chosen: bool) -> list[Shape]:
    """Her ghost after a move at full speed."""
    kind, pose = state.kind(ship), ship.place
    colour, end = ACCENT if chosen else FADED, pose.ahead(kind.speed)
    lane = (pose.point(0, kind.length / 2), end.at)
    return [
        ghost(state.hull(ship, end).points, colour),
        Lines((lane,), colour, 1, dashed=True),
        Lines((crossbar(end.at, end.heading, kind.beam / 2),), colour, 1.5),
        beside(end.point(-kind.beam / 2, 0), 0, f"{kind.type}: {number(kind.speed)} in", colour, pixels=6),
    ]


def _guns(state: State, ship: Ship) -> list[Shape]:
    kind, marks = state.kind(ship), list[Shape]()
    for side in SIDES:
        tip, way = ship.place.point(*kind.gun(side)), ship.place.heading + FACING[side]
        flash = (tip, towards(tip, way - 20, 0.7), towards(tip, way + 20, 0.7))
        dice, at = counted(kind.dice(side), "die", "dice"), towards(tip, way, 0.7)
        marks.append(Area(flash, INK))
        if side in ("port", "starboard"):
            marks.append(beside(at, way, f"{side}: {dice}", pixels=5))
        else:
            label = beside(at, way, side, pixels=4)
            lines = ((side, 7), (dice, -7))
            marks += [label._replace(text=text, nudge=(label.nudge[0], rise)) for text, rise in lines]
    return marks
