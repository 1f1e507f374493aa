"""The lessons page: a course and puzzles for each game, or a lesson file of the reader's own."""

from math import hypot
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.reading import Source, scenario_from
from searoom.lessons.syllabus import part_of, syllabuses
from searoom.widgets.gallery import linked_scenario
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.bookmarks import save_attempt
from searoom.widgets.learn.contents import contents, opening
from searoom.widgets.learn.courses import Courses
from searoom.widgets.learn.goal_marks import as_set, with_goal_marks
from searoom.widgets.learn.maker_page import maker, own_puzzles
from searoom.widgets.learn.making import Answering, Choices, Editing, answering, open_puzzle
from searoom.widgets.learn.navigation import Contents, LessonActions, Page
from searoom.widgets.learn.task import task
from searoom.widgets.maker_link import PREFIX
from searoom.widgets.play.debrief_page import debrief_changed, debrief_of, debrief_page
from searoom.widgets.play.match_board import MatchBoard
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.toolkit.board import Picture, Snapshot
from searoom.widgets.toolkit.handles import Action, Gesture
from searoom.widgets.toolkit.storage.authored import PUZZLES
from searoom.widgets.toolkit.storage.collections import COLLECTIONS
from searoom.widgets.toolkit.storage.kinds import ATTEMPTS, STARS, SUGGESTIONS, TEAM_ROLES, Stars
from searoom.widgets.toolkit.storage.store import Store

_LEAST_DRAG = 0.2
"""Of a fingertip. Anything less is a slip of the hand, and gives no order."""


class Learn(MatchBoard[Page]):
    """Starts at the list of lessons, or with the lesson given: a file, a shipped name or a Scenario."""

    stores: tuple[Store[Any], ...] = (COLLECTIONS, PUZZLES, STARS, SUGGESTIONS, ATTEMPTS, TEAM_ROLES)

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(Contents())
        self._actions = LessonActions(self)
        self._courses = Courses(self._actions)
        name = source.replace("/lessons/", "/") if isinstance(source, str) else ""
        if source:
            self.model = self._actions.entered(scenario_from(source), name if part_of(name) else "")

    @property
    def solved_now(self) -> tuple[str, ...]:
        return tuple(sorted(self._actions.progress))

    def html(self, model: Page) -> Markup:
        if debrief := debrief_of(model):
            return debrief_page(debrief, self.browser)
        if isinstance(model, Answering | Editing):
            return maker(model, self._actions)
        if isinstance(model, Attempt):
            return self._courses.task(model) or task(model, self._actions)
        course = isinstance(model, Contents) and model.course
        if course and course in syllabuses():
            return opening(course, self._actions)
        return self._courses.opening(course or "") or contents(
            self._actions, self._courses.listed(), own_puzzles(self._actions)
        )

    def wait(self, model: Page) -> float | None:
        return 0.0 if isinstance(model, Editing) and not model.trial.done else super().wait(model)

    def ticked(self, model: Page) -> Page:
        return model.tried_further() if isinstance(model, Editing) else super().ticked(model)

    def picture(self, model: Page) -> Picture[Page] | None:
        picture = super().picture(model)
        if not (picture and isinstance(model, Attempt)):
            return None
        if model.ui.debrief:
            return picture
        handles = tuple(handle._replace(on_tap=handle.on_tap or _touch) for handle in picture.handles)
        return picture._replace(scene=with_goal_marks(model, picture.scene, handles), handles=handles)

    def snapshot(self, model: Page) -> Snapshot | None:
        """With no order laid out, which might be the answer."""
        picture = self.picture(model)
        if not (picture and isinstance(model, Attempt)):
            return None
        words = model.worded(model.scenario.name), model.worded(model.scenario.notes)
        return Snapshot(as_set(model, picture.scene), *words)

    def on_draft(self, model: Page, gesture: Gesture, action: Action[Draft[object]]) -> Page:
        """Letting go makes the move. A whole game, and the keyboard, wait for the button as Play does."""
        new = super().on_draft(model, gesture, action)
        if gesture.preview or gesture.by_key:
            return new
        if not (isinstance(new, Attempt) and new.ui.draft) or new is model or new.coached:
            return new
        meant = hypot(*gesture.by) >= _LEAST_DRAG * self.fingertip(new.screen)
        state, draft = new.screen.state, new.ui.draft
        whole = meant and new.controls.completes(state, draft, gesture)
        return new.give(draft.order) if whole and not new.game.faults(state, draft.order) else new

    def opened(self, model: Page, fragment: str) -> Page:
        return self.linked(model, fragment) if fragment else self.edition_changed(model)

    def edition_changed(self, model: Page) -> Page:
        if isinstance(model, Answering | Editing):
            return model
        return self._actions.entered(model.source, model.name) if isinstance(model, Attempt) else model

    def linked(self, model: Page, fragment: str) -> Page:
        name = unquote(fragment).lower()
        if not name or name in syllabuses():
            return Contents(name)
        if fragment.startswith(PREFIX):
            return answering(Choices.read(fragment), self.browser)
        if fragment.startswith(PUZZLES.prefix):
            return open_puzzle(self.browser, PUZZLES.id(fragment))
        if scenario := linked_scenario(fragment):
            return self._actions.entered(scenario)
        if part_of(name):
            return self._actions.named(name)
        if page := self._courses.linked(name):
            return page
        if "/" in name:
            raise Refusal(tr("There is no lesson called “{name}”. Choose one from the list.", name=name[:60]))
        return model

    def changed(self, old: Page, new: Page) -> None:
        if not isinstance(new, Attempt) or isinstance(new, Editing):
            return
        if not isinstance(old, Attempt) or _kept(old) != _kept(new):
            save_attempt(new, self.browser)
        debrief_changed(old, new, self.browser)
        ended = new.stage == "over" and not (isinstance(old, Attempt) and old.stage == "over")
        if ended and not isinstance(new, Answering):
            self.browser.focus(".learn-result")
            self._courses.award(new)
            if new.name and new.stars and isinstance(old, Attempt) and old.name == new.name:
                SUGGESTIONS.put(self.browser, new.name, None)
            if new.name and new.stars > self._actions.progress.get(new.name, 0):
                STARS.put(self.browser, new.name, Stars(stars=new.stars))
        elif isinstance(old, Attempt):
            self.keep_in_view(old, new, ".learn-ask")


def _touch(page: Page, _: Gesture) -> Page:
    """A drag that goes nowhere is a tap, and accepts the order as it is laid out."""
    return page.redrafted(page.ui.draft) if isinstance(page, Attempt) and page.ui.draft else page


def _kept(attempt: Attempt) -> object:
    return attempt.name, attempt.script.given, attempt.marks
