"""The three types of ship, side by side (A1)."""

from markupsafe import Markup

from searoom.core.geometry import Box, towards
from searoom.core.language import tr
from searoom.core.measures import Least, length, on_tape
from searoom.core.palette import ACCENT, FADED, INK
from searoom.core.scene import Lines, Scene, Shape
from searoom.drawing.marks import beside, crossbar, ghost
from searoom.games.amiraux.ships import FACING, SIDES
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import short_name, type_name
from searoom.markup.readouts import facts, result
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points, token
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.handles import Gesture, Handle


class Ships(Example):
    own_marks = ()
    clauses = ("A1.3", "A1.4", "A1.5")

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
        state = trial.state
        marks = [
            mark
            for ship in state.ships
            for draw in (_run, _guns)
            for mark in draw(state, ship, ship.id == trial.choices["ship"])
        ]
        return self.table(state).marked(*marks)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        state, chosen = trial.state, trial.choices["ship"]
        return tuple(
            Handle(
                s.id,
                tr("Look at {ship}", ship=short_name(state, s.id)),
                s.place.at,
                state.hull(s).points,
                on_tap=self.sea_tapped,
                selected=s.id == chosen,
            )
            for s in state.ships
        )

    def sea_tapped(self, model: Try, gesture: Gesture) -> Try:
        """A tap anywhere along its lane will do."""
        nearest = min(model.state.ships, key=lambda ship: abs(ship.place.y - gesture.to[1]))
        return model.choose(ship=nearest.id)

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, ship = trial.state, trial.choices["ship"]
        kind = state.kind(state.ship(ship))
        sentence = tr(
            "{ship} sails up to {length}, fires {dice} dice to each side, and sinks at {structure} damage.",
            ship=short_name(state, ship),
            length=length(kind.speed, "in", exact=True),
            dice=kind.dice("port"),
            structure=kind.structure,
        )
        hull = f"{on_tape(kind.length, 'in', exact=True)} × {length(kind.beam, 'in', exact=True)}"
        numbers = facts(
            (tr("Shortest move"), length(Least(kind.least_move), "in", exact=True)),
            (tr("Dice ahead or behind"), kind.dice("bow")),
            (tr("Initiative"), kind.initiative),
            (tr("Hull"), hull),
            (tr("Trophy"), kind.trophy),
        )
        return result(sentence, numbers, rule="A1.3")


def _run(state: State, ship: Ship, chosen: bool) -> list[Shape]:
    """Its ghost after a move at full speed."""
    kind, pose = state.kind(ship), ship.place
    colour, end = ACCENT if chosen else FADED, pose.ahead(kind.speed)
    words = tr("{type}: {length}", type=type_name(ship.type), length=length(kind.speed, "in", exact=True))
    lane = (pose.point(0, kind.length / 2), end.at)
    return [
        ghost(state.hull(ship, end).points, colour),
        Lines((lane,), colour, 1, dashed=True),
        Lines((crossbar(end.at, end.heading, kind.beam / 2),), colour, 1.5),
        beside(end.point(kind.beam / 2, 0), 180, words, colour, pixels=8),
    ]


def _guns(state: State, ship: Ship, chosen: bool) -> list[Shape]:
    """How many dice it rolls on each side."""
    kind, marks = state.kind(ship), list[Shape]()
    for side in SIDES:
        way = ship.place.heading + FACING[side]
        at = towards(ship.place.point(*kind.gun(side)), way, 0.65)
        marks += token(at, kind.dice(side), 0.52, INK if chosen else FADED)
        if chosen and side == "starboard":
            marks.append(beside(at, 270, tr("dice"), pixels=14))
    return marks
