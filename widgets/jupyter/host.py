"""The anywidget that joins a panel to a notebook's browser."""

from collections.abc import Sequence

import anywidget
import traitlets

from searoom.widgets.actions import M
from searoom.widgets.board import Board
from searoom.widgets.jupyter.bundle import SCRIPTS, bundle
from searoom.widgets.jupyter.canvas import CanvasPainter
from searoom.widgets.panel import Panel


class PanelWidget(anywidget.AnyWidget):
    _esm = (SCRIPTS / "loader.js").read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    first = traitlets.Dict().tag(sync=True)
    """What to show before the kernel has been asked anything."""

    def __init__(self, panel: Panel[M]) -> None:
        if isinstance(panel, Board):
            panel.painter = CanvasPainter()
        super().__init__(bundle=bundle().model_id, first=panel.first(), layout=bundle())
        self._reply = panel.reply
        self.on_msg(self._receive)

    def _receive(self, _: object, sent: object, buffers: Sequence[bytes]) -> None:
        self.send(*self._reply(sent, buffers))
