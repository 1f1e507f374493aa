"""From an organiser's invitation, through a player's check, to the desk."""

import re

import pytest
from playwright.sync_api import expect

from searoom.core.language import tr
from searoom.editions.variations import varied
from searoom.files.reading import load
from searoom.lessons.readiness import pitfalls
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import file_of
from searoom.widgets.toolkit.storage.kinds import StoredCheck
from tests.browser.test_learn import Learner


class Candidate(Learner):
    def stored(self, game):
        held = "game => localStorage[Object.keys(localStorage).find(key => key.endsWith('check/' + game))]"
        return StoredCheck.loads(self.tab.page.evaluate(held, game))

    def take(self, game, edition=None, miss=""):
        """By dragging and tapping, to the code. The task called `miss` is missed once."""
        while (check := self.stored(game)).waiting:
            name = check.waiting[0]
            (pitfall,) = (each for each in pitfalls(game, check.leads) if each.lesson == name)
            seed = f"{check.seed}/{check.tries}"
            drawn = varied(load(file_of(name)), edition, seed, mirror=not pitfall.sided).scenario
            wrong = name == miss and not check.missed
            orders = drawn.lesson.mistake if wrong else drawn.lesson.solution
            expect(self.root.locator("h2")).to_contain_text(tr(drawn.name))
            self.wait()
            self.tab.shot(f"check-{name}")
            for i, order in enumerate(orders):
                self.give(drawn.game, play_through(drawn, orders[:i])[0].state, order)
                self.wait()
            expect(self.root.locator(".learn")).to_have_attribute("data-result", "missed" if wrong else "won")
            if wrong:
                self.tab.shot("check-missed")
                self.press(tr("Go to its lesson"))
                expect(self.root.get_by_role("button", name=tr("Hint"))).to_be_visible()
                self.tab.shot("check-lesson")
            self.press(tr("Skip ›") if wrong else self.root.locator(".commit"))
        return self.root.locator(".check-code").inner_text()


@pytest.mark.slow
def test_the_galleys_check_by_touch(visit):
    tab = visit("check.ipynb", phone=True, reduced_motion="reduce")
    tab.shot("check-start", full_page=True)
    player = Candidate(tab)
    player.press("Start the check")
    assert re.fullmatch(r"G\w{3}-\w{4}", player.take("galleys", miss="galleys/friend-ahead"))
    expect(player.root.locator(".check-result li")).to_have_text(["A friend in the way"])
