"""Paint a scene as SVG."""

import re
from html import escape

from searoom.core.geometry import Outline
from searoom.core.language import tr
from searoom.core.palette import PAPER
from searoom.core.scene import DASH, TYPEFACE, Area, Label, Lines, Scene, Shape
from searoom.drawing.viewport import Viewport, painting

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_STYLES = {"plain": "", "bold": ' font-weight="bold"', "italic": ' font-style="italic"'}


def to_svg(scene: Scene, width: float = 640, title: str | None = None, *, rulers: bool = True) -> str:
    """A whole picture. A thumbnail does better without rulers or lettering."""
    title = tr("The table") if title is None else title
    described = ""
    if rulers:
        view = Viewport.fitting(scene, width)
        shapes, described = painting(scene, view), f"<desc>{_text(scene.spoken)}</desc>"
    else:
        frame = scene.frame or scene.table.box
        view = Viewport(frame.left, frame.top, width / frame.width, width, width * frame.height / frame.width)
        shapes = tuple(shape for shape in scene.shapes + scene.marks if not isinstance(shape, Label))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view.width:.0f} {view.height:.0f}" '
        f'width="{view.width:.0f}" height="{view.height:.0f}" role="img" font-family="{TYPEFACE}" '
        f'stroke-linejoin="round" stroke-linecap="round"><title>{_text(title)}</title>{described}'
        f'<rect width="100%" height="100%" fill="{PAPER}"/>{elements(shapes, view)}</svg>'
    )


def elements(shapes: tuple[Shape, ...], view: Viewport) -> str:
    return "".join(_element(shape, view) for shape in shapes)


def _element(shape: Shape, view: Viewport) -> str:
    if isinstance(shape, Area):
        opacity = f' fill-opacity="{shape.opacity:g}"' if shape.opacity < 1 else ""
        return (
            f'<path d="{_path(shape.points, view)}Z" fill="{shape.fill or "none"}"{opacity}{_stroke(shape)}/>'
        )
    if isinstance(shape, Lines):
        return f'<path d="{"".join(_path(s, view) for s in shape.strands)}" fill="none"{_stroke(shape)}/>'
    x, y = view.pixel(shape.at)
    text = (
        f'<text x="{x + shape.nudge[0]:.1f}" y="{y - shape.nudge[1] + shape.size * 0.35:.1f}" '
        f'font-size="{shape.size:g}" text-anchor="{_ANCHORS[shape.align]}"{_STYLES[shape.style]}'
    )
    # The halo is a copy underneath, since not every drawing program knows paint-order.
    halo = (
        f'{text} stroke="{PAPER}" stroke-width="3" stroke-opacity="0.8">{_text(shape.text)}</text>'
        if shape.halo
        else ""
    )
    return f'{halo}{text} fill="{shape.colour}">{_text(shape.text)}</text>'


def _path(points: Outline, view: Viewport) -> str:
    left, top, scale = view.left, view.top, view.scale
    return "M" + "L".join([f"{(x - left) * scale:.1f} {(top - y) * scale:.1f}" for x, y in points])


def _stroke(shape: Area | Lines) -> str:
    dash = f' stroke-dasharray="{DASH[0]} {DASH[1]}"' if shape.dashed else ""
    return f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"{dash}' if shape.stroke else ""


def _text(text: str) -> str:
    return escape(_NOT_XML.sub("", text))
