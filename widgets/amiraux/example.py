"""What every Amiraux figure shares: how it plays its orders, and how it frames and marks them."""

from collections.abc import Iterable

from searoom.amiraux.approach import approach
from searoom.amiraux.orders import Order
from searoom.amiraux.sailing import waters_of
from searoom.amiraux.state import State
from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.geometry import Box, Point
from searoom.core.marks import beside
from searoom.core.palette import BAD, FADED
from searoom.core.scene import Shape
from searoom.widgets.figure import Figure, Finding, Trial

Try = Trial[State, Order]
Found = Finding[State]


class Example(Figure[State, Order]):
    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        """An example with two ships in it is no game, so nobody is told that they have won."""
        state, events = super().rule(trial, dice)
        return Result(state, tuple(event for event in events if event.kind != "over"))


def hull_points(state: State) -> list[Point]:
    return [point for ship in state.ships if ship.pose for point in state.hull(ship).points]


def frame_round(points: Iterable[Point], margin: float = 2, widest: float = 1.9) -> Box:
    """Never taller than wide, so that a phone shows the result under the board."""
    box = Box.around(points, margin)
    (x, y), width = box.centre, max(box.width, box.height * 1.2)
    height = max(box.height, width / widest)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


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
        struck = {"fired": [facts.get("target")], "keg": facts.get("ships")}.get(event.kind) or ()
        for ship in map(state.ship, struck):
            text, colour = (f"−{facts['points']}", BAD) if facts["points"] else ("miss", FADED)
            bow = ship.place.point(0, state.kind(ship).length / 2)
            marks.append(beside(bow, ship.place.heading, text, colour, pixels=8)._replace(size=17))
    return marks
