"""The set-up sheet's maps, on which every ship, shore and point has the label that its table gives it."""

from collections.abc import Mapping
from dataclasses import replace

from reportlab.platypus import Flowable

from searoom.core import palette
from searoom.core.game import AnyGame, State
from searoom.core.geometry import Box, direction
from searoom.core.language import tr
from searoom.core.scenario.parts import aimed_at, scenario_parts
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.marks import disc, shortened
from searoom.drawing.viewport import Viewport, painting
from searoom.printing.pen import Pen, rectangle
from searoom.printing.shorelines import Shoreline
from searoom.printing.typeset import Illustration

_PIXEL = 0.75


def with_names(
    game: AnyGame, state: State, scene: Scene, keys: Mapping[str, str], lines: list[Shoreline]
) -> Scene:
    """In place of the board's own labels, which may be cut short or left out."""
    extras = scenario_parts(state)
    names = {land.name for land in state.terrain} | {area.name for area in (extras.areas if extras else ())}
    placed = [(ship, ship.pose) for ship in state.ships if ship.pose and ship.id in keys]
    ships = {
        at for ship, pose in placed for at in (pose.at, Box.around(game.hull(state, ship.id).points).centre)
    }
    shapes = [s for s in scene.shapes if not (isinstance(s, Label) and (s.text in names or s.at in ships))]
    # What an objective names is never a mere letter. It comes last, and so has first choice of a place.
    aimed = aimed_at(extras) if extras else set()
    areas = {objective.area for objective in extras.objectives} if extras else set()
    called = {s.id: shortened(s.name, 40) for s in (extras.ships if extras else ()) if s.id in aimed}
    labels = [
        Label(line.inside, line.title, palette.LAND_INK, 12, style="italic", brief=brief)
        for line in lines
        for brief in ["" if line.name in areas else line.letter]
    ]
    for ship, pose in placed:
        key, name = keys[ship.id], called.get(ship.id)
        text = f"{name} ({key})" if name else key
        labels.append(Label(pose.at, text, size=12, style="bold", nudge=direction(pose.heading + 180)))
    keyed = {*keys.values(), *(line.title for line in lines if line.name not in areas)}
    shapes += sorted(labels, key=lambda label: label.text not in keyed)
    return replace(scene, shapes=tuple(shapes), measured=True)


def close_up(scene: Scene, lines: list[Shoreline]) -> Scene:
    """Only the part of the table that has land, so that its points lie further apart."""
    box, (width, height) = (
        Box.around([p for line in lines for p in line.points], max(scene.table) / 14),
        scene.table,
    )
    return scene.framed(
        Box(max(box.left, 0), max(box.bottom, 0), min(box.right, width), min(box.top, height))
    )


def with_points(scene: Scene, lines: list[Shoreline]) -> Scene:
    frame = scene.frame or scene.table.box
    size = max(frame.width, frame.height) / 260
    dots: list[Shape] = [Area(line.points, None, palette.INK, 0.5) for line in lines if line.error]
    labels: list[Shape] = []
    for line in lines:
        for name, (x, y) in line.named_points:
            dots.append(disc((x, y), size, palette.INK)._replace(solid=True))
            east, north = x - line.inside[0], y - line.inside[1]
            reach = max(abs(east), abs(north), size)
            labels.append(Label((x, y), name, size=10, nudge=(east / reach, north / reach)))
    return replace(scene, shapes=(*labels, *scene.shapes, *dots))


def drawn(scene: Scene, width: float, room: float) -> Flowable:
    height = min(room, Viewport.fitting(scene, width / _PIXEL).height * _PIXEL + 12)
    frame = scene.frame or scene.table.box
    across = min(width, (height - 12) * frame.width / frame.height + 30)
    view = Viewport.fitting(scene, across / _PIXEL, (height - 12) / _PIXEL)
    scale = view.scale * _PIXEL

    def paint(pen: Pen) -> None:
        pen.write(width / 2 + 5, height - 12, tr("North"), 9, "italic", "center")
        with pen.at((width - across) / 2, 0):
            pen.clip(rectangle(0, 0, across, height - 12))
            with pen.at(-view.box.left * scale, -view.box.bottom * scale):
                pen.paint(painting(scene, view), scale, _PIXEL)

    return Illustration(width, height, paint)
