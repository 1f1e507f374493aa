"""A hosted panel with a `value`, which follows the reader's finished actions and can be set from Python."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets
import traitlets

from searoom.core.refusal import Refusal
from searoom.widgets.jupyter.host import PanelWidget
from searoom.widgets.toolkit.panel import Answer


class BadValue(Refusal, traitlets.TraitError):
    """A trait's value was refused, and the widget is as it was."""


class Valued(PanelWidget, ipywidgets.ValueWidget):  # type: ignore[misc]
    """Subclasses write `_read`, and `_given` unless the value is read-only."""

    panel: Any
    _own_layout: Any = None
    value: Any = traitlets.Any(None, allow_none=True)
    description = traitlets.Unicode()

    def __init__(self, panel: Any, **traits: object) -> None:
        ours = {name: traits.pop(name) for name in ("frame", "marks", "value") if name in traits}
        # A layout that is given whole may be shared with other widgets, so it is not ours to close.
        layout = traits.pop("layout", {})
        self._own_layout = ipywidgets.Layout(**layout) if isinstance(layout, dict) else None
        super().__init__(panel, layout=self._own_layout or layout, **traits)
        self._following = False
        self._model: object = None
        self._follow()
        for name, value in ours.items():
            self.set_trait(name, value)

    def close(self) -> None:
        super().close()
        if self._own_layout:
            self._own_layout.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _read(self) -> object:
        raise NotImplementedError

    def _given(self, value: object) -> object:
        """The panel's model for a value."""
        raise Refusal("Its value can only be read.")

    @traitlets.validate("value")
    def _take(self, proposal: dict[str, object]) -> object:
        if self._following:
            self._following = False
            return proposal["value"]
        if proposal["value"] != self.value:
            self._redraw(partial(self._given, proposal["value"]))
        self._model = self.panel.model
        return self._read()

    def _redraw(self, make: Callable[[], object]) -> None:
        try:
            answer = self.panel.put(make)
        except Refusal as refusal:
            raise BadValue(f"{type(self).__name__}: {refusal}") from None
        self._show(answer)

    def _show(self, answer: Answer) -> None:
        if self.panel.browser.is_open:
            self.send(answer)
        else:
            self.first = self.first | answer
        self._picture_again()

    def _receive(self, _: object, sent: object, buffers: Sequence[bytes]) -> None:
        super()._receive(_, sent, buffers)
        self._follow()

    def _follow(self) -> None:
        """A preview keeps the model, and what the computer does is not finished until it stops."""
        model = self.panel.model
        if model is not self._model and (self._model is None or self.panel.wait(model) is None):
            self._model = model
            if (now := self._read()) != self.value:
                self._following = True
                self.value = now
