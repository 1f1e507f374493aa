"""Going through a readiness check. Where it stands is kept in the browser, and each page follows."""

from dataclasses import dataclass, replace
from random import Random
from secrets import randbits

from searoom.core.refusal import Refusal
from searoom.editions.lessons import adapt_lesson
from searoom.editions.variations import varied
from searoom.files.in_use import edition_for
from searoom.files.reading import load_shipped
from searoom.lessons.invitation import Invitation, read_invitation
from searoom.lessons.readiness import MARKS, Readiness, pitfalls, tidy_name
from searoom.lessons.syllabus import file_of
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.navigation import Contents, LessonActions, Page
from searoom.widgets.toolkit.storage.kinds import (
    ATTEMPTS,
    CHECKS,
    EDITION_CHOICES,
    INVITATIONS,
    EditionChoice,
    StoredCheck,
)
from searoom.widgets.toolkit.storage.store import digest
from searoom.widgets.toolkit.stored_editions import added, choose

RECEIVED = "received"
"""The id of the last invitation that the reader opened."""


@dataclass(frozen=True)
class SentResult(Contents):
    """Somebody's result, from their link."""

    result: Readiness | None = None


class CheckActions(LessonActions):
    def check(self, game: str) -> StoredCheck | None:
        """One that names a lesson which is not in the check counts for nothing."""
        check = CHECKS.get(self.browser, game)
        asked = {pitfall.lesson for pitfall in pitfalls(game, check.leads)} if check else set()
        return check if check and asked.issuperset((*check.waiting, *check.missed)) else None

    def result(self, game: str) -> Readiness | None:
        if (check := self.check(game)) is None or check.waiting:
            return None
        missed = tuple(each for each in pitfalls(game, check.leads) if each.lesson in check.missed)
        return Readiness(game, check.leads, missed, check.seed % MARKS, tidy_name(check.name))

    @property
    def invitation(self) -> Invitation | None:
        try:
            kept = INVITATIONS.get(self.browser, RECEIVED)
            return read_invitation(kept.text) if kept else None
        except Refusal:
            return None

    def page(self, game: str) -> Page:
        """The task or the lesson in hand; or else the way in, or the result."""
        if (check := self.check(game)) is None or not check.waiting:
            return Contents(game)
        name, edition = check.waiting[-1 if check.learning else 0], edition_for(game)
        book = load_shipped(file_of(name))
        if check.learning:
            lesson = self.set_out(book, adapt_lesson(book, edition, shipped=True), name, _bookmark(game))
            return replace(lesson, hinted=True)
        (pitfall,) = (each for each in pitfalls(game, check.leads) if each.lesson == name)
        book = replace(book, notes=pitfall.asked or book.notes)
        drawn = varied(book, edition, f"{check.seed}/{check.tries}", mirror=not pitfall.sided)
        return replace(self.set_out(book, drawn, name, _bookmark(game)), tested=True)

    def begin(self, page: Page, game: str, leads: bool) -> Page:
        seed, names = randbits(32), [pitfall.lesson for pitfall in pitfalls(game, leads)]
        Random(seed).shuffle(names)
        last = self.check(game)
        check = StoredCheck(
            leads=leads,
            seed=seed,
            waiting=tuple(names),
            rules=rules_digest(game),
            name=last.name if last else "",
        )
        self._keep(game, check)
        return self.go_on(page, game)

    def go_on(self, _: Page, game: str) -> Page:
        self.browser.push_fragment(f"{game}/task")
        return self.page(game)

    def leave(self, _: Page, game: str) -> Page:
        self.browser.set_fragment(game)
        self.browser.focus(".check")
        return Contents(game)

    def onward(self, attempt: Page) -> Page:
        """A task that was missed leads to its lesson, and goes to the end of the queue."""
        assert isinstance(attempt, Attempt)
        game = attempt.game.key
        if (check := self.check(game)) is None or not check.waiting:
            return self.leave(attempt, game)
        changes: dict[str, object] = {"learning": False, "tries": check.tries + 1}
        if attempt.tested and attempt.stars:
            changes |= {"waiting": check.waiting[1:]}
        elif attempt.tested:
            missed = tuple(dict.fromkeys((*check.missed, attempt.name)))
            changes |= {"waiting": (*check.waiting[1:], attempt.name), "missed": missed, "learning": True}
        self._keep(game, check := check.model_copy(update=changes))
        return self.page(game) if check.waiting else self.leave(attempt, game)

    def sign(self, page: Page, name: str, game: str) -> Page:
        if check := self.check(game):
            CHECKS.put(self.browser, game, check.model_copy(update={"name": tidy_name(name)}))
        return page

    def accept(self, page: Page) -> Page:
        """Play by the invitation's rules."""
        if (invitation := self.invitation) and invitation.edition:
            choose(self.browser, added(self.browser, invitation.edition).id, invitation.edition)
        elif invitation:
            EDITION_CHOICES.put(self.browser, invitation.game, EditionChoice(id=None))
        return page

    def forget(self, _: Page) -> Page:
        INVITATIONS.put(self.browser, RECEIVED, None)
        self.browser.set_fragment("")
        return Contents()

    def _keep(self, game: str, check: StoredCheck) -> None:
        CHECKS.put(self.browser, game, check)
        ATTEMPTS.put(self.browser, _bookmark(game), None)


def rules_digest(game: str) -> str:
    edition = edition_for(game)
    return digest(repr(sorted(edition.terms.house_rules.items()) if edition else []))


def _bookmark(game: str) -> str:
    return f"{game}/check"
