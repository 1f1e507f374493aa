"""The lessons page: a course and puzzles for each game, or a lesson file of the reader's own."""

from dataclasses import replace
from urllib.parse import unquote

from markupsafe import Markup

from searoom.core.refusal import Refusal
from searoom.files.reading import Source, scenario_from
from searoom.lessons.progress import PROGRESS, read_stars, stored_form
from searoom.lessons.syllabus import part_of, syllabuses
from searoom.widgets.board import Picture
from searoom.widgets.browser_link import Visit
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import contents
from searoom.widgets.learn.navigation import Contents, LessonActions, Page
from searoom.widgets.learn.staging import staged
from searoom.widgets.learn.task import task
from searoom.widgets.play.match_board import MatchBoard


class Learn(MatchBoard[Contents]):
    """Starts at the list of lessons, or with the lesson given: a file, a shipped name or a Scenario."""

    remembers = (PROGRESS,)

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(Contents())
        self._progress: dict[str, int] = {}
        self._actions = LessonActions(self)
        if source:
            self.model = self._actions.entered(scenario_from(source))

    @property
    def solved_now(self) -> tuple[str, ...]:
        return tuple(sorted(name for name, stars in self._progress.items() if stars))

    def html(self, model: Page) -> Markup:
        if not isinstance(model, Attempt):
            return contents(self._progress, self._actions)
        return task(model, self._progress | ({model.name: model.stars} if model.stars else {}), self._actions)

    def picture(self, model: Page) -> Picture | None:
        picture = super().picture(model)
        if not (picture and isinstance(model, Attempt)):
            return None
        return picture._replace(scene=staged(model, picture.scene))

    def opened(self, model: Page, visit: Visit) -> Page:
        self._progress = {key.removeprefix(PROGRESS): read_stars(text) for key, text in visit.stored.items()}
        return self.linked(model, visit.fragment) if visit.fragment else model

    def linked(self, model: Page, fragment: str) -> Page:
        name = unquote(fragment).lower()
        if not name or name in syllabuses():
            return self._actions.lesson(model, syllabuses()[name].course[0]) if name else Contents()
        if scenario := linked_scenario(fragment):
            return self._actions.entered(scenario)
        if part_of(name):
            return self._actions.lesson(model, name)
        if "/" in name:
            raise Refusal(f"There is no lesson called “{name[:60]}”. Choose one from the list.")
        return model

    def stored(self, model: Page, key: str, text: str | None) -> Page:
        self._progress[key.removeprefix(PROGRESS)] = read_stars(text)
        return replace(model)

    def changed(self, old: Page, new: Page) -> None:
        if not isinstance(new, Attempt) or new.stage != "over" or getattr(old, "stage", "") == "over":
            return
        self.browser.focus(".learn-result")
        if new.name and new.stars > self._progress.get(new.name, 0):
            self._progress[new.name] = new.stars
            self.browser.store(PROGRESS + new.name, stored_form(new.stars))
