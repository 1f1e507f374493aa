"""Run a notebook's cells for the panels that they show."""

import ast
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from searoom.widgets.toolkit.panel import Panel


class Hosted:
    """What a cell gets for a widget: jupyter/valued.py's traits, with nobody to observe them."""

    __slots__ = ("description", "layout", "panel", "spoilt")

    def __init__(self, panel: Any) -> None:
        self.panel, self.spoilt = panel, False
        self.layout, self.description = SimpleNamespace(), ""

    @property
    def scenario_now(self) -> object:
        return self.panel.scenario_now

    @property
    def value(self) -> object:
        panel = self.panel
        if isinstance(panel.model, str):
            return panel.model
        return panel.scenario_of(panel.model) if hasattr(panel, "restyled") else panel.scenario_now

    @value.setter
    def value(self, source: object) -> None:
        self.panel.put(lambda: self.panel.showing(source))

    @property
    def frame(self) -> object:
        return self.panel.frame

    @frame.setter
    def frame(self, frame: object) -> None:
        self.panel.put(lambda: self.panel.restyled(frame, self.marks))

    @property
    def marks(self) -> object:
        return self.panel.marks

    @marks.setter
    def marks(self, marks: object) -> None:
        self.panel.put(lambda: self.panel.restyled(self.frame, marks))


class Cells:
    """A `skippable` cell is run only when it is wanted. The rest all run, as a later one may change a widget.

    A statement that fails does not stop the next, so one that needs ipywidgets spoils only its own cell and
    the widgets that it names.
    """

    def __init__(self, sources: Mapping[int, str], skippable: frozenset[int]) -> None:
        self._waiting, self._skippable = dict(sources), skippable
        self._widgets: dict[int, list[Hosted]] = {}
        self._shown: list[object] = []
        self._names: dict[str, object] = {"__name__": "__main__", "display": self._display}
        self.faults: dict[int, Exception] = {}

    def panels(self, cell: int) -> list[Panel[Any]]:
        for index in sorted(self._waiting):
            if index == cell or index not in self._skippable:
                self._run(index, self._waiting.pop(index))
        widgets = self._widgets[cell]
        return [] if any(widget.spoilt for widget in widgets) else [widget.panel for widget in widgets]

    def _display(self, *things: object) -> None:
        self._shown += things

    def _run(self, cell: int, source: str) -> None:
        self._shown = []
        statements = []
        try:
            statements = ast.parse(source).body
        except SyntaxError as fault:
            self.faults[cell] = fault
        for statement in statements:
            try:
                if statement is statements[-1] and isinstance(statement, ast.Expr):
                    self._display(eval(compile(ast.Expression(statement.value), "cell", "eval"), self._names))
                else:
                    exec(compile(ast.Module([statement], []), "cell", "exec"), self._names)
            except Exception as fault:
                self.faults.setdefault(cell, fault)
                for node in ast.walk(statement):
                    if isinstance(node, ast.Name) and isinstance(named := self._names.get(node.id), Hosted):
                        named.spoilt = True
        shown = (Hosted(thing) if isinstance(thing, Panel) else thing for thing in self._shown)
        widgets = [thing for thing in shown if isinstance(thing, Hosted)]
        self._widgets[cell] = [] if cell in self.faults else widgets
