"""Run a notebook's cells for the panels that they show."""

import ast
from collections.abc import Mapping
from typing import Any

from searoom.widgets.toolkit.panel import Panel


class Cells:
    """A cell is run when it is first wanted, after all those before it that are not `skippable`.

    A statement that fails does not stop the next, so one that needs ipywidgets spoils only its own cell.
    """

    def __init__(self, sources: Mapping[int, str], skippable: frozenset[int]) -> None:
        self._waiting, self._skippable = dict(sources), skippable
        self._panels: dict[int, list[Panel[Any]]] = {}
        self._shown: list[object] = []
        self._names: dict[str, object] = {"__name__": "__main__", "display": self._display}
        self.faults: dict[int, Exception] = {}

    def panels(self, cell: int) -> list[Panel[Any]]:
        for index in sorted(self._waiting):
            if index == cell or (index < cell and index not in self._skippable):
                self._run(index, self._waiting.pop(index))
        return self._panels[cell]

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
        panels = [thing for thing in self._shown if isinstance(thing, Panel)]
        self._panels[cell] = [] if cell in self.faults else panels
