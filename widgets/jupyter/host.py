"""The anywidget that joins a panel to a notebook's browser."""

from collections.abc import Sequence
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from searoom.widgets.jupyter.bundle import bundle
from searoom.widgets.jupyter.canvas import CanvasPainter
from searoom.widgets.jupyter.saved import is_served, saved_pictures, still_of
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.scripts import SCRIPTS


class PanelWidget(anywidget.AnyWidget):
    _esm = (SCRIPTS / "loader.js").read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    first = traitlets.Dict().tag(sync=True)
    """What to show before the kernel has been asked anything."""

    def __init__(self, panel: Panel[Any], **traits: object) -> None:
        self.panel, self._painter = panel, CanvasPainter()
        if isinstance(panel, Board):
            panel.painter = self._painter
        self._still: Markup | None = None
        self._unpictured = False
        saved_pictures()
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
        before = self.panel.model, self.panel.editions
        answer, attached = self.panel.reply(sent, buffers)
        self.send(answer, attached)
        self._unpictured |= self.panel.model is not before[0] or self.panel.editions is not before[1]
        if self._unpictured and self.panel.wait(self.panel.model) is None:
            self._picture_again()

    def _picture_again(self) -> None:
        self._still, self._unpictured = None, False
        if pictures := saved_pictures():
            pictures.refresh()

    def still(self) -> Markup:
        """What stands for it where there is no kernel."""
        self._still = self._still or still_of(self.panel)
        return self._still

    def _repr_mimebundle_(self, **options: object) -> tuple[dict[str, object], dict[str, object]]:
        """With a still picture, unless it is served or the notebook keeps one beside it."""
        shown, metadata = super()._repr_mimebundle_() or ({}, {})
        shown["text/plain"] = f"<{type(self.panel).__name__}>"
        return shown | ({} if is_served() or saved_pictures() else {"text/html": str(self.still())}), metadata
