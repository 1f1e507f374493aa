"""What every Amiraux figure shares: how it plays its orders, and how it frames and marks them."""

from collections.abc import Iterable

from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.geometry import Box, Point, direction
from searoom.core.language import tr
from searoom.core.palette import BAD, FADED, INK, WHITE
from searoom.core.refusal import Refusal
from searoom.core.scene import Label, Shape
from searoom.drawing.marks import beside, disc
from searoom.games.amiraux.events import Fired, KegBlew
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import Ship, State
from searoom.widgets.figures.figure import Figure, Finding, Trial

Try = Trial[State, Order]
Found = Finding[State]


class Example(Figure[State, Order]):
    game_key = GAME.key
    asides: tuple[str, ...] = ()
    """Kinds of event that are beside this figure's point, and are left out of its story."""

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        state, events = super().rule(trial, dice)
        return Result(state, self.pertinent(events))

    def pertinent(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """An example with two ships in it is no game, so nobody is told that they have won."""
        return tuple(event for event in events if event.kind not in ("over", *self.asides))


def hull_points(state: State) -> list[Point]:
    """Every hull, and room for the name that is written astern of a ship heading east or west."""
    ships = [ship for ship in state.ships if ship.pose]
    names = [
        ship.place.point(0, -state.kind(ship).length / 2 - 1.3 * abs(direction(ship.place.heading)[0]))
        for ship in ships
    ]
    return [*names, *(point for ship in ships for point in state.hull(ship).points)]


def all_points(state: State) -> list[Point]:
    """The ships, the land and the treasure."""
    return [
        *hull_points(state),
        *(point for land in state.terrain for point in land.outline),
        *state.treasure,
    ]


def leading_ship(state: State, named: Iterable[str]) -> Ship:
    """The first of those named that is on the table, or else the first that is."""
    afloat = {ship.id: ship for ship in state.afloat() if ship.pose}
    if not afloat:
        raise Refusal(tr("This figure needs a ship on the table, and that scenario has none."))
    return next(afloat[ship] for ship in (*named, *afloat) if ship in afloat)


def frame_round(points: Iterable[Point], margin: float = 2, widest: float = 1.9) -> Box:
    """Never taller than wide, so that a phone shows the result under the board."""
    box = Box.around(points, margin)
    (x, y), width = box.centre, max(box.width, box.height * 1.2)
    height = max(box.height, width / widest)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def token(at: Point, count: int, radius: float, colour: str = INK) -> tuple[Shape, ...]:
    """A numbered counter."""
    return disc(at, radius, colour, WHITE), Label(at, str(count), WHITE, 13, style="bold", halo=False)


def hit_marks(state: State, events: Iterable[Event]) -> list[Shape]:
    """What each salvo and each keg did, beside the ship that it struck."""
    marks: list[Shape] = []
    for event in events:
        if not isinstance(event, Fired | KegBlew):
            continue
        for ship in map(state.ship, event.ships if isinstance(event, KegBlew) else [event.target]):
            text, colour = (f"−{event.points}", BAD) if event.points else (tr("miss"), FADED)
            bow = ship.place.point(0, state.kind(ship).length / 2)
            marks.append(beside(bow, ship.place.heading, text, colour, pixels=8)._replace(size=17))
    return marks
