"""Going into a course or a lesson, back to a lesson's start, and out to the list."""

from dataclasses import dataclass, replace
from typing import Any

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editions.adapt import Adapted
from searoom.editions.lessons import adapt_lesson
from searoom.files.in_use import edition_for
from searoom.files.links import pack
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.lessons.script import Script, begin
from searoom.lessons.syllabus import file_of, syllabuses
from searoom.play.match import Match
from searoom.widgets.gallery import uploaded
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.bookmarks import A, resumed
from searoom.widgets.learn.goal_marks import frame
from searoom.widgets.play.players import PERSON, Players
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.storage.kinds import (
    STARS,
    TEAM_ROLES,
    TeamRole,
)


@dataclass(frozen=True)
class Contents:
    """No lesson is open."""

    course: str = ""
    """The game whose goal and parts are being told, before its first lesson."""


Page = Attempt | Contents


def laid_out(kind: type[A], played: tuple[Match, Script], **fields: Any) -> A:
    """The learner has the first fleet, and the script the others."""
    match, script = played
    players = Players.of(match, ["good" if fleet else PERSON for fleet in range(len(match.state.fleets))])
    attempt = kind(match, players, script=script, **fields).settled()
    return replace(attempt, box=frame(attempt))


class LessonActions:
    def __init__(self, board: Board[Page]) -> None:
        self.board, self.browser = board, board.browser

    @property
    def progress(self) -> dict[str, int]:
        """The stars of each lesson that has any."""
        return {name: solved.stars for name, solved in STARS.all(self.browser).items()}

    def path(self, game: str) -> tuple[str, ...]:
        """The course and then the puzzles, less those that the learner's part does not need."""
        syllabus, role = syllabuses()[game], TEAM_ROLES.get(self.browser, game)
        skipped = syllabus.parts.lessons if syllabus.parts and role and not role.leads else ()
        return tuple(name for name in (*syllabus.course, *syllabus.puzzles) if name not in skipped)

    def course(self, _: Page, game: str) -> Page:
        self.browser.push_fragment(game)
        self.browser.focus(".learn-opening")
        return Contents(game)

    def take_part(self, page: Page, game: str, leads: bool) -> Page:
        TEAM_ROLES.put(self.browser, game, TeamRole(leads=leads))
        return self.lesson(page, self.path(game)[0])

    def lesson(self, page: Page, name: str) -> Page:
        """Back from any lesson returns to the list."""
        from_the_list = isinstance(page, Contents) and not page.course
        (self.browser.push_fragment if from_the_list else self.browser.set_fragment)(name)
        return self.reopened(self.named(name))

    def reopened(self, attempt: Attempt) -> Attempt:
        """One that was finished starts again."""
        if attempt.stage != "over":
            return attempt
        return self.again(attempt) if attempt.stars else self.retry(attempt)

    def named(self, name: str) -> Attempt:
        return self.entered(load_shipped(file_of(name)), name)

    def open_file(self, _: Page, file: Upload) -> Page:
        scenario = uploaded(file)
        self.browser.push_fragment(f"s={pack(scenario)}")
        return self.entered(scenario)

    def afresh(self, source: Scenario) -> Attempt:
        """A lesson of the reader's own, from its start."""
        self.browser.push_fragment(f"s={pack(source)}")
        return self._afresh(self.entered(source).with_marks(()))

    def contents(self, _: Page) -> Page:
        self.browser.set_fragment("")
        self.browser.focus(".learn-games")
        return Contents()

    def hint(self, attempt: Attempt) -> Attempt:
        hinted = replace(attempt, hinted=True)
        return self._afresh(hinted) if attempt.stage == "over" else hinted

    def show(self, attempt: Attempt) -> Attempt:
        if attempt.stage == "ordering" and attempt.script.next_of_solution() is not None:
            return replace(attempt, shown=True).settled()
        return self._afresh(replace(attempt, shown=True))

    def retry(self, attempt: Attempt) -> Attempt:
        return self._afresh(replace(attempt, missed=attempt.missed or bool(attempt.script.given)))

    def again(self, attempt: Attempt) -> Attempt:
        return self._afresh(replace(attempt, missed=False, hinted=False, shown=False, repeated=True))

    def entered(self, source: Scenario, name: str = "") -> Attempt:
        """As the learner left it, if they have been here before."""
        if source.lesson is None:
            raise Refusal(
                tr("That is not a lesson: it has no 'lesson' key with a goal. Open it under Play instead.")
            )
        return self.set_out(
            source, adapt_lesson(source, edition_for(source.game.key), shipped=bool(name)), name
        )

    def set_out(self, source: Scenario, adapted: Adapted, name: str, bookmark: str = "") -> Attempt:
        scenario, fits = adapted
        attempt = laid_out(Attempt, begin(scenario), source=source, scenario=scenario, name=name, fits=fits)
        self.board.fit()
        attempt = resumed(replace(attempt, bookmark=bookmark, repeated=name in self.progress), self.browser)
        self.browser.focus(".learn-result" if attempt.stage == "over" else ".learn-ask")
        return attempt

    def _afresh(self, attempt: Attempt) -> Attempt:
        match, script = begin(attempt.scenario)
        self.browser.focus(".learn-ask")
        return replace(attempt.at(0, "running"), match=match, script=script, touched=False).settled()
