"""Undo and redo, by keeping old scenarios. Only so many are kept, so memory stays flat."""

from dataclasses import dataclass

from searoom.files.scenario import Scenario

MOST_UNDOS = 200


@dataclass(frozen=True)
class History:
    present: Scenario
    past: tuple[Scenario, ...] = ()
    future: tuple[Scenario, ...] = ()
    run: str = ""

    def then(self, scenario: Scenario, run: str = "") -> "History":
        """Edits that follow each other with the same `run`, such as typing or nudging, undo as one."""
        if run and run == self.run:
            return History(scenario, self.past, (), run)
        return History(scenario, (*self.past, self.present)[-MOST_UNDOS:], (), run)

    def undone(self) -> "History":
        return History(self.past[-1], self.past[:-1], (self.present, *self.future)) if self.past else self

    def redone(self) -> "History":
        return History(self.future[0], (*self.past, self.present), self.future[1:]) if self.future else self
