"""Which scenario a figure shows, under which edition, and in what frame."""

from typing import Generic, cast

from searoom.core.game import Game, O, S
from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about
from searoom.editions.figures import adapt_figure
from searoom.files.in_use import edition_for
from searoom.files.reading import Source, scenario_from
from searoom.files.scenario import Scenario
from searoom.widgets.figures.view import checked_frame, checked_marks
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.board import Board


class ScenarioBoard(Board[M], Generic[S, O, M]):
    """A board whose model starts from a scenario, and starts again when the reader's edition changes.

    `frame` is None for the ships and the land, "table", or (west, south, east, north). `marks` names what is
    drawn over the board, or is None for the figure's own.
    """

    game_key: str | None = None
    """The only game whose scenarios it can show."""
    own_marks: tuple[str, ...] = ("names", "orders")

    def __init__(self, source: Source, frame: object = None, marks: object = None) -> None:
        first = self._take(source)
        self._style(frame, marks)
        super().__init__(first)

    def showing(self, source: Source) -> M:
        """The model for another scenario, to be `put`. After a Refusal the figure is as it was."""
        before = dict(vars(self))
        try:
            with self.as_reader():
                first = self._take(source)
            self._style(self.frame, self.marks)
        except Exception:
            vars(self).update(before)
            raise
        return first

    def restyled(self, frame: object, marks: object) -> M:
        """Check and set both, or neither. They show once the model is `put`."""
        self._style(frame, marks)
        return self.model

    def shows(self, mark: str) -> bool:
        return mark in (self.own_marks if self.marks is None else self.marks)

    def start(self, state: S) -> M:
        """What the reader finds, and what Reset brings back. `state` is laid out for their edition."""
        raise NotImplementedError

    def framing(self, model: M, /) -> Box | None:
        """The part of the table to show, unless the author has chosen a frame."""
        raise NotImplementedError

    def edition_changed(self, model: M) -> M:
        return model if edition_for(self.game.key) == self.edition else self._adapted()

    def reset(self, model: M) -> M:
        self.fit()
        return self._fresh()

    @property
    def box(self) -> Box | None:
        return self.own_frame if self.frame is None else None if self.frame == "table" else self.frame

    def _style(self, frame: object, marks: object) -> None:
        self.frame, self.marks = checked_frame(frame), checked_marks(marks, self.game.key)

    def _take(self, source: Source) -> M:
        self._given = scenario = scenario_from(source)
        if self.game_key not in (None, scenario.game.key):
            wanted = about(self.game_key or "").title
            raise Refusal(
                tr(
                    "This figure is for {game}, and that scenario is for {other}.",
                    game=tr(wanted),
                    other=tr(scenario.game.title),
                )
            )
        self.game = cast(Game[S, O], scenario.game)
        self.name = "" if isinstance(source, Scenario) else str(source).rpartition("/")[2]
        self.in_book = source == f"{self.game.key}/figures/{self.name}"
        return self._adapted()

    def _adapted(self) -> M:
        self.edition = edition_for(self.game.key)
        self.scenario, self.fits = adapt_figure(self._given, self.edition, shipped=self.in_book)
        return self._fresh()

    def _fresh(self) -> M:
        first = self.start(cast(S, self.scenario.state))
        self.own_frame = self.framing(first)
        return first
