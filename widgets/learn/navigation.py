"""Going into a lesson, back to its start, and out to the list."""

from dataclasses import dataclass

from searoom.core.refusal import Refusal
from searoom.files.links import pack
from searoom.files.reading import load_shipped, loads
from searoom.files.scenario import Scenario
from searoom.lessons.script import begin
from searoom.lessons.syllabus import file_of
from searoom.widgets.actions import Upload
from searoom.widgets.board import Board
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.staging import frame
from searoom.widgets.play.session import PERSON, Session


@dataclass(frozen=True)
class Contents:
    """No lesson is open."""


Page = Session | Contents


class LessonActions:
    def __init__(self, board: Board[Page]) -> None:
        self.board, self.browser = board, board.browser

    def lesson(self, _: Page, name: str) -> Page:
        self.browser.set_fragment(name)
        return self.entered(load_shipped(file_of(name)), name)

    def open_file(self, _: Page, file: Upload) -> Page:
        scenario = loads(file.content, file.name)
        self.browser.set_fragment(f"s={pack(scenario)}")
        return self.entered(scenario)

    def contents(self, _: Page) -> Page:
        self.browser.set_fragment("")
        self.browser.focus(".learn-games")
        return Contents()

    def hint(self, attempt: Attempt) -> Attempt:
        return self._afresh(attempt, hinted=True) if attempt.stage == "over" else attempt.but(hinted=True)

    def show(self, attempt: Attempt) -> Attempt:
        if attempt.stage == "ordering" and attempt.script.next_of_solution() is not None:
            return attempt.but(shown=True).settled()
        return self._afresh(attempt, shown=True)

    def retry(self, attempt: Attempt) -> Attempt:
        return self._afresh(attempt, missed=attempt.missed or attempt.stage == "over")

    def again(self, attempt: Attempt) -> Attempt:
        return self._afresh(attempt, missed=False, hinted=False, shown=False)

    def entered(self, scenario: Scenario, name: str = "") -> Attempt:
        if scenario.lesson is None:
            raise Refusal(
                "That is not a lesson: it has no 'lesson' key with a goal. Open it under Play instead."
            )
        match, script = begin(scenario)
        players = tuple("good" if fleet else PERSON for fleet in range(len(match.state.fleets)))
        attempt = Attempt(match, players, scenario=scenario, script=script, name=name).settled()
        self.browser.focus(".learn-brief")
        self.board.fit()
        return attempt.but(box=frame(attempt))

    def _afresh(self, attempt: Attempt, **changes: bool) -> Attempt:
        match, script = begin(attempt.scenario)
        self.browser.focus(".learn-brief")
        return attempt.at(0, "running").but(match=match, script=script, **changes).settled()
