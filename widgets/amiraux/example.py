"""What every Amiraux figure shares: how it plays its orders, and how it frames and marks them."""

from collections.abc import Iterable
from dataclasses import replace

from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.geometry import Box, Point, direction
from searoom.core.palette import BAD, FADED, INK, WHITE
from searoom.core.scene import Label, Scene, Shape
from searoom.drawing.marks import beside, disc
from searoom.games.amiraux.approach import approach
from searoom.games.amiraux.orders import Move, Order
from searoom.games.amiraux.sailing import waters_of
from searoom.games.amiraux.state import State
from searoom.widgets.figure import Figure, Finding, Trial

Try = Trial[State, Order]
Found = Finding[State]


class Example(Figure[State, Order]):
    asides: tuple[str, ...] = ()
    """Kinds of event that are beside this figure's point, and are left out of its story."""

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        state, events = super().rule(trial, dice)
        return Result(state, self.pertinent(events))

    def pertinent(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """An example with two ships in it is no game, so nobody is told that they have won."""
        return tuple(event for event in events if event.kind not in ("over", *self.asides))

    def table(self, state: State, orders: Iterable[Order] = ()) -> Scene:
        """Names are written astern, so they make way for a move that goes there."""
        scene = self.game.scene(state)
        astern = any(isinstance(order, Move) and (order.distance < 0 or order.anchor) for order in orders)
        return replace(scene, shapes=unlabelled(scene.shapes)) if astern else scene


def hull_points(state: State) -> list[Point]:
    """Every hull, and room for the name that is written astern of a ship heading east or west."""
    ships = [ship for ship in state.ships if ship.pose]
    names = [
        ship.place.point(0, -state.kind(ship).length / 2 - 1.3 * abs(direction(ship.place.heading)[0]))
        for ship in ships
    ]
    return [*names, *(point for ship in ships for point in state.hull(ship).points)]


def frame_round(points: Iterable[Point], margin: float = 2, widest: float = 1.9) -> Box:
    """Never taller than wide, so that a phone shows the result under the board."""
    box = Box.around(points, margin)
    (x, y), width = box.centre, max(box.width, box.height * 1.2)
    height = max(box.height, width / widest)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def unlabelled(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes if not isinstance(shape, Label))


def token(at: Point, count: int, radius: float, colour: str = INK) -> tuple[Shape, ...]:
    """A numbered counter."""
    return disc(at, radius, colour, WHITE), Label(at, str(count), WHITE, 13, style="bold", halo=False)


def gold_marks(state: State) -> list[Shape]:
    """The treasure aboard each ship, as a coin beside her."""
    marks: list[Shape] = []
    for ship in state.afloat():
        if ship.treasure:
            kind = state.kind(ship)
            side = 1 if ship.place.point(1, 0)[1] > ship.place.y else -1
            at = ship.place.point(side * (kind.beam / 2 + 0.9), 0)
            marks += [disc(at, 0.75, "#f0b429", INK), Label(at, str(ship.treasure), style="bold", halo=False)]
    return marks


def relocked(state: State) -> State:
    """With boarders laid flush again, whatever beams the house rules give them."""
    for ship, other in state.locked:
        boarder = state.ship(ship)
        berth = approach(waters_of(state, boarder), state.ship(other), boarder.place).berth
        state = state.with_ship(ship, pose=berth)
    return state


def hit_marks(state: State, events: Iterable[Event]) -> list[Shape]:
    """What each salvo and each keg did, beside the ship that it struck."""
    marks: list[Shape] = []
    for event in events:
        facts = event.facts
        if event.kind not in ("fired", "keg"):
            continue
        for ship in map(state.ship, facts["ships"] if event.kind == "keg" else [facts["target"]]):
            text, colour = (f"−{facts['points']}", BAD) if facts["points"] else ("miss", FADED)
            bow = ship.place.point(0, state.kind(ship).length / 2)
            marks.append(beside(bow, ship.place.heading, text, colour, pixels=8)._replace(size=17))
    return marks
