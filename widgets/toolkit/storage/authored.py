"""The reader's own puzzles and battle reports. Each is stored as its whole file."""

from typing import Self

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.widgets.toolkit.storage.kinds import StoredBoard
from searoom.widgets.toolkit.storage.store import Caption, Store


class StoredPuzzle(StoredBoard):
    def checked(self) -> Self:
        if self.scenario.lesson is None:
            raise Refusal(tr("It is damaged."))
        return self

    def label(self) -> Caption:
        return Caption(self.scenario.name or tr("A puzzle"), tr(self.scenario.game.title))


class StoredReport(StoredBoard):
    def checked(self) -> Self:
        if self.scenario.kind != "game":
            raise Refusal(tr("It is damaged."))
        return self

    def label(self) -> Caption:
        return Caption(self.scenario.name or tr("A battle report"), tr(self.scenario.game.title))


PUZZLES = Store("puzzle/", StoredPuzzle, StoredPuzzle.label, many=True)
REPORTS = Store("report/", StoredReport, StoredReport.label, many=True)
