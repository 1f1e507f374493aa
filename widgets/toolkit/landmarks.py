"""The shapes that a word in the book can light on a figure's board (book/scripts/lights.js)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.game import AnyGame, State
from searoom.core.geometry import Outline
from searoom.core.scenario.parts import scenario_parts
from searoom.drawing.viewport import Viewport
from searoom.markup.tags import join, tag


class Landmark(NamedTuple):
    names: tuple[str, ...]
    outline: Outline


def landmarks(game: AnyGame, state: State) -> Iterator[Landmark]:
    """Each ship by its type and as "own" or "enemy", each piece of "land" or "shoal", and each "area".

    The first fleet is the reader's own.
    """
    for ship in state.ships:
        if ship.pose and ship.status in ("afloat", "waiting"):
            side = "waiting" if ship.status == "waiting" else "enemy" if ship.fleet else "own"
            yield Landmark((side, ship.type), game.hull(state, ship.id).points)
    for land in state.terrain:
        yield Landmark(("shoal" if land.kind == "shoal" else "land",), land.outline)
    extras = scenario_parts(state)
    for area in extras.areas if extras else ():
        yield Landmark(("area",), area.outline)


def unlit(marks: Iterable[Landmark], view: Viewport) -> Markup:
    def points(outline: Outline) -> str:
        return " ".join("{:.0f},{:.0f}".format(*view.pixel(point)) for point in outline)

    return join(
        *(
            tag("polygon", points=points(outline), fill="none", data_shape=" ".join(names))
            for names, outline in marks
        )
    )
