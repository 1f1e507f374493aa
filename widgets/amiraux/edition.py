"""What the edition page shows of Amiraux: a ship of each type with her move, and a frigate's guns."""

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
    width, height = 3.2 * gap + rules.long_range, max(reach + gap, 1.6 * gap + 2 * kinds[-1].length)
    poses = [Pose(gap * (0.7 + i), gap * 0.5 + kind.length / 2, 0) for i, kind in enumerate(kinds)]
    ships = tuple(Ship(k.type, 0, k.type, pose, k.structure) for k, pose in zip(kinds, poses, strict=True))
    state = State((Fleet(""),), ships, rules, table=Table(width + gap, height))
    arc, marks = arc_of(state, ships[-1], "starboard"), list[Shape]()
    for outline, far, words in (
        (arc.long, rules.long_range, tr("Long: {range}", range=_said(rules.long_range))),
        (arc.short, rules.short_range, tr("Short: {range}", range=_said(rules.short_range))),
    ):
        at, up = (poses[-1].x + kinds[-1].beam / 2 + far, poses[-1].y), 22 if outline is arc.long else 40
        marks += [
            Area(outline, palette.BAD, palette.BAD, opacity=0.15),
            Label(at, words, palette.BAD, align="right" if outline is arc.long else "center", nudge=(0, up)),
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
    return scene.marked(*marks, *(s for s in hulls if not isinstance(s, Label))).framed(
        Box(0, 0, width, height)
    )


def _said(inches: float) -> str:
    return length(inches, GAME.unit, exact=True)


SCREEN = EditionScreen(
    tuple(f"{side}_{name}" for name in TYPES for side in ("length", "beam")), "amiraux/two-fleets", close_up
)
