"""Hand a board's shapes to scripts/paint.js, which puts them on a canvas."""

from operator import attrgetter

from searoom.core.palette import PAPER
from searoom.core.scene import DASH, TYPEFACE, Scene, Shape
from searoom.drawing.viewport import Viewport, layers
from searoom.widgets.toolkit.panel import Answer

_LAYERS = 3
_FIELDS = {
    "Area": ("points", "stroke", "width", "dashed", "fill", "opacity"),
    "Lines": ("strands", "stroke", "width", "dashed"),
    "Label": ("at", "text", "colour", "size", "align", "style", "nudge", "halo"),
}
_READERS = {kind: attrgetter(*fields) for kind, fields in _FIELDS.items()}


def drawing(shapes: tuple[Shape, ...], view: Viewport, ratio: float) -> Answer:
    """All that a canvas needs, as plain data."""
    listed = [(kind := type(shape).__name__, _READERS[kind](shape)) for shape in shapes]
    return {"shapes": listed, "view": view, "ratio": ratio, "paper": PAPER, "dash": DASH, "face": TYPEFACE}


class LayerPainter:
    """A canvas each for the table, the marks and the labels. One that has not changed is not sent."""

    def __init__(self) -> None:
        self._shown: dict[int, object] = {}
        self._unsent: dict[int, Answer] = {}

    def prepare(self) -> Answer:
        return {"canvases": list(range(_LAYERS))}

    def forget(self) -> None:
        self._shown = {}

    def paint(self, scene: Scene, view: Viewport, ratio: float) -> Answer:
        for layer, shapes in enumerate(layers(scene, view)):
            if self._shown.get(layer) != (shapes, view, ratio):
                self._unsent[layer] = drawing(shapes, view, ratio)
                self._shown[layer] = shapes, view, ratio
        return {}

    def take(self) -> dict[int, Answer]:
        """What has been painted since last time. It is kept apart, as a panel may throw an answer away."""
        taken, self._unsent = self._unsent, {}
        return taken
