"""The worker's painter, for a network: a shape that the page already has is sent as its place in the list."""

from typing import cast

from searoom.widgets.toolkit.panel import Answer
from searoom.widgets.worker.painter import LayerPainter


class ThriftyPainter(LayerPainter):
    """scripts/page.js puts the shapes back."""

    def __init__(self) -> None:
        super().__init__()
        self._held: dict[int, dict[object, int]] = {}

    def forget(self) -> None:
        super().forget()
        self._held = {}

    def take(self) -> dict[int, Answer]:
        taken = super().take()
        for layer, drawing in taken.items():
            shapes, held = cast("list[object]", drawing["shapes"]), self._held.get(layer, {})
            drawing["shapes"] = [held.get(shape, shape) for shape in shapes]
            self._held[layer] = {shape: place for place, shape in enumerate(shapes)}
        return taken
