"""The puzzles of a collection, as a course. A puzzle belongs to it however it was opened."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.collection import PREFIX, Collection
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import back_button, lesson_list, way_bar
from searoom.widgets.learn.navigation import Contents, LessonActions, Page
from searoom.widgets.learn.task import task
from searoom.widgets.toolkit.controls import button, row
from searoom.widgets.toolkit.storage.collections import held
from searoom.widgets.toolkit.storage.kinds import STARS, Stars


class Courses:
    def __init__(self, actions: LessonActions) -> None:
        self.actions, self.browser = actions, actions.browser

    def linked(self, name: str) -> Page | None:
        """A course or one of its puzzles. None if the name is of something else."""
        if not name.startswith(PREFIX):
            return None
        if (collection := held(self.browser).get(name.partition("/")[0])) is None:
            raise Refusal(tr("This browser does not hold that collection. Ask for its file or its link."))
        if name in collection.puzzles:
            return self.actions.entered(collection.puzzles[name].scenario)
        return Contents(collection.id)

    def puzzle(self, page: Page, name: str) -> Page:

        (self.browser.push_fragment if isinstance(page, Contents) else self.browser.set_fragment)(name)
        new = self.linked(name) or page
        return self.actions.reopened(new) if isinstance(new, Attempt) else new

    def award(self, attempt: Attempt) -> None:
        for name in self._places(attempt.source):
            if attempt.stars > self.actions.progress.get(name, 0):
                STARS.put(self.browser, name, Stars(stars=attempt.stars))

    def listed(self) -> Markup:
        return join(*(self._course(each) for each in held(self.browser).values() if each.puzzles))

    def opening(self, id: str) -> Markup | None:
        if (collection := held(self.browser).get(id)) is None:
            return None
        course = self._course(collection, formatted(collection.notes))
        return tag("div", row(back_button(self.actions)), course, class_="learn-contents")

    def task(self, attempt: Attempt) -> Markup | None:
        """None for a lesson that is in no collection."""
        if attempt.name or not (places := self._places(attempt.source)):
            return None
        name, collection = next(iter(places.items()))
        names = list(collection.puzzles)
        at = names.index(name) + 1
        go, onward = None, button(tr("All lessons"), self.actions.contents, class_="primary commit")
        if at < len(names):
            go, title = partial(self.puzzle, name=names[at]), collection.puzzles[names[at]].title
            onward = button(tr("Next: {lesson}", lesson=title), go, class_="primary commit")
        place = tr("Puzzle {number} of {all}", number=at, all=len(names))
        way = way_bar(back_button(self.actions), place, skip=go)
        again = button(tr("Once more"), self.actions.again)
        return task(attempt, self.actions, way, join(onward, again))

    def _places(self, source: Scenario) -> dict[str, Collection]:
        return {
            name: collection
            for collection in held(self.browser).values()
            for name, item in collection.puzzles.items()
            if item.name == source.name and item.holds(source)
        }

    def _course(self, collection: Collection, notes: Markup | None = None) -> Markup:
        titles = {name: item.title for name, item in collection.puzzles.items()}
        listing = lesson_list(collection.name, titles, self.actions.progress, self.puzzle, notes=notes)
        return tag("section", listing, class_="club-course", data_key=collection.id)
