"""The three types of ship, side by side (A1)."""

from markupsafe import Markup

from searoom.core.events import number
from searoom.core.geometry import Box, towards
from searoom.core.palette import ACCENT, FADED, INK
from searoom.core.scene import Lines, Scene, Shape
from searoom.drawing.marks import beside, crossbar, ghost
from searoom.games.amiraux.ships import FACING, SIDES
from searoom.games.amiraux.state import Ship, State
from searoom.markup.readouts import facts, verdict
from searoom.markup.tags import join
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points, token, unlabelled
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle


class Ships(Example):
    def start(self, state: State) -> Try:
        """Spaced by their beams, so that no house rule crowds them."""
        y = state.ships[0].place.y
        for ship in state.ships:
            y -= state.kind(ship).beam / 2
            state = state.with_ship(ship.id, pose=ship.place._replace(y=y))
            y -= state.kind(ship).beam / 2 + 3
        return Trial(state, choices={"ship": state.ships[-1].id})

    def framing(self, trial: Try) -> Box:
        state = trial.state
        ends = [s.place.point(0, state.kind(s).speed + state.kind(s).length / 2 - 1.5) for s in state.ships]
        return frame_round([*hull_points(state), *ends], 2.9)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, table = trial.state, self.game.scene(trial.state)
        marks = [
            mark
            for ship in state.ships
            for draw in (_run, _guns)
            for mark in draw(state, ship, ship.id == trial.choices["ship"])
        ]
        return Scene(table.table, table.unit, unlabelled(table.shapes), tuple(marks))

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
        port, starboard, bow, stern = map(kind.dice, SIDES)
        guns = f"{port} dice to port, {starboard} to starboard, {bow} ahead and {stern} astern"
        sails = f"{number(kind.least_move)} to {number(kind.speed)} inches"
        return join(
            verdict(f"The {kind.type} sails {sails} a move. Her guns roll {guns}.", rule="A1.3"),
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
        beside(end.point(kind.beam / 2, 0), 180, f"{kind.type}: {number(kind.speed)} in", colour, pixels=8),
    ]


def _guns(state: State, ship: Ship, chosen: bool) -> list[Shape]:
    """How many dice she rolls on each side."""
    kind, marks = state.kind(ship), list[Shape]()
    for side in SIDES:
        way = ship.place.heading + FACING[side]
        at = towards(ship.place.point(*kind.gun(side)), way, 0.65)
        marks += token(at, kind.dice(side), 0.52, INK if chosen else FADED)
        if chosen:
            marks.append(beside(at, 0 if side == "bow" else 270, side, pixels=14))
    return marks
