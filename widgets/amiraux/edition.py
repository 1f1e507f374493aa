"""What the edition page shows of Amiraux: a ship of each type with its move, and a frigate's guns."""

from dataclasses import replace

from searoom.core import palette
from searoom.core.geometry import Box, Pose
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.core.table import Table
from searoom.drawing.marks import arrow, ghost
from searoom.games.amiraux.aiming import arc_of
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.ships import TYPES, hull_at
from searoom.games.amiraux.state import Fleet, Ship, State
from searoom.widgets.edition.model import EditionScreen


def close_up(empty: State) -> Scene:
    rules, kinds = empty.rules, [empty.rules.classes[name] for name in TYPES]
    reach = max(kind.length + kind.speed for kind in kinds)
    gap = max(2.2 * max(kind.beam for kind in kinds), (rules.long_range + reach) / 9)
    width, height = 3.4 * gap + rules.long_range, reach + 2 * gap
    poses = [Pose(gap * (0.7 + i), gap + kind.length / 2, 0) for i, kind in enumerate(kinds)]
    ships = tuple(Ship(k.type, 0, k.type, pose, k.structure) for k, pose in zip(kinds, poses, strict=True))
    state = State((Fleet(""),), ships, rules, table=Table(width, height))
    arc, marks = arc_of(state, ships[-1], "starboard"), list[Shape]()
    for outline, words, side in (
        (arc.long, tr("Long range: {range}", range=_said(rules.long_range)), 1),
        (arc.short, tr("Short range: {range}", range=_said(rules.short_range)), -1),
    ):
        reached = Box.around(outline)
        corner = reached.right, reached.top if side > 0 else reached.bottom
        marks += [
            Area(outline, palette.BAD, palette.BAD, opacity=0.15),
            Label(corner, words, palette.BAD, align="right" if side > 0 else "center", nudge=(0, 14 * side)),
        ]
    for kind, pose in zip(kinds, poses, strict=True):
        end, bow = Pose(pose.x, pose.y + kind.speed, 0), pose.y + kind.length / 2
        marks += [
            ghost(hull_at(kind, end).points, palette.ACCENT),
            *arrow(((pose.x, bow), (pose.x, bow + kind.speed)), palette.ACCENT, head=gap / 6),
            Label((pose.x, bow + kind.speed), _said(kind.speed), palette.ACCENT, style="bold", nudge=(0, 10)),
        ]
    scene = GAME.scene(replace(state, ships=()))
    hulls = (shape for ship in ships for shape in GAME.ship_shapes(state, ship.id))
    return scene.marked(*marks, *(shape for shape in hulls if not isinstance(shape, Label)))


def _said(inches: float) -> str:
    return length(inches, GAME.unit, exact=True)


SCREEN = EditionScreen(
    tuple(f"{side}_{name}" for name in TYPES for side in ("length", "beam")), "amiraux/two-fleets", close_up
)
