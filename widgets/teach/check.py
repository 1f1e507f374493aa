"""The readiness check's page. An invitation opens here too, and so does a result that is sent as a link."""

from markupsafe import Markup

from searoom.lessons.invitation import read_invitation
from searoom.lessons.readiness import read_result
from searoom.lessons.syllabus import syllabuses
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.bookmarks import save_attempt
from searoom.widgets.learn.navigation import Contents, Page
from searoom.widgets.learn.page import Learn
from searoom.widgets.teach import check_views
from searoom.widgets.teach.checking import RECEIVED, CheckActions, SentResult
from searoom.widgets.toolkit.storage.collections import COLLECTIONS
from searoom.widgets.toolkit.storage.kinds import ATTEMPTS, CHECKS, EDITIONS, INVITATIONS, StoredInvitation


class Check(Learn):
    """A few lessons drawn afresh and without help, which end in a code for the organiser."""

    stores = (CHECKS, COLLECTIONS, ATTEMPTS, INVITATIONS, EDITIONS)

    def __init__(self) -> None:
        super().__init__()
        self.actions = CheckActions(self)

    def html(self, model: Page) -> Markup:
        # The reader may just have chosen the invitation's edition.
        with self.as_reader():
            if isinstance(model, Attempt):
                return check_views.in_hand(model, self.actions)
            if isinstance(model, SentResult) and model.result:
                return check_views.sent(model.result)
            return check_views.way_in(model.course, self.actions)

    def linked(self, model: Page, fragment: str) -> Page:
        if fragment.startswith("code="):
            return SentResult(result=read_result(fragment))
        if fragment.startswith("event="):
            invitation = read_invitation(fragment)
            INVITATIONS.put(self.browser, RECEIVED, StoredInvitation(text=invitation.fragment))
            return Contents(invitation.game)
        game, _, task = fragment.partition("/")
        if game in syllabuses() and syllabuses()[game].check:
            return self.actions.page(game) if task else Contents(game)
        return model if fragment else Contents()

    def edition_changed(self, model: Page) -> Page:
        return self.actions.page(model.game.key) if isinstance(model, Attempt) else model

    def stored(self, model: Page, key: str) -> Page:
        """Another tab has moved on."""
        ours = isinstance(model, Attempt) and key == CHECKS.key(model.game.key)
        return self.edition_changed(model) if ours else model

    def changed(self, old: Page, new: Page) -> None:
        if not isinstance(new, Attempt):
            return
        save_attempt(new, self.browser)
        if new.stage == "over" and not (isinstance(old, Attempt) and old.stage == "over"):
            self.browser.focus(".learn-result")
        elif isinstance(old, Attempt):
            self.keep_in_view(old, new, ".learn-ask")
