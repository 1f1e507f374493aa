"""The anywidget that joins a panel to a notebook's browser."""

import os
from collections.abc import Sequence
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from searoom.drawing.svg import to_svg
from searoom.markup.style import stylesheet
from searoom.widgets.jupyter.bundle import bundle
from searoom.widgets.jupyter.canvas import CanvasPainter
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.scripts import SCRIPTS

_STILL_WIDTH = 560


class PanelWidget(anywidget.AnyWidget):
    _esm = (SCRIPTS / "loader.js").read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    first = traitlets.Dict().tag(sync=True)
    """What to show before the kernel has been asked anything."""

    def __init__(self, panel: Panel[Any], **traits: object) -> None:
        self.panel, self._painter = panel, CanvasPainter()
        if isinstance(panel, Board):
            panel.painter = self._painter
        traits.setdefault("layout", bundle())
        super().__init__(bundle=bundle().model_id, first=panel.first(), **traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        if self.comm is not None and hasattr(self, "_painter"):
            for layer in self._painter.layers:
                layer.canvas.close()
            self.on_msg(self._receive, remove=True)
        super().close()

    def _receive(self, _: object, sent: object, buffers: Sequence[bytes]) -> None:
        self.send(*self.panel.reply(sent, buffers))

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, object], dict[str, object]]:
        """With a still picture, for a notebook that is saved or exported. Voila's pages never are."""
        shown, metadata = super()._repr_mimebundle_() or ({}, {})
        shown["text/plain"] = f"<{type(self.panel).__name__}>"
        return shown | ({} if "VOILA_PREHEAT" in os.environ else self._still()), metadata

    def _still(self) -> dict[str, object]:
        panel = self.panel
        with panel.as_reader():
            if isinstance(panel, Board) and (picture := panel.picture(panel.model)):
                return {"image/svg+xml": to_svg(picture.scene, _STILL_WIDTH)}
            page = Markup("<style>{}</style><div class=searoom inert>{}</div>")
            return {"text/html": str(page.format(Markup(stylesheet()), panel.html(panel.model)))}
