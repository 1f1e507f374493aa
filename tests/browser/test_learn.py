"""Both courses from start to finish, one by mouse and one by touch."""

import re
from math import copysign

import pytest
from playwright.sync_api import expect

from searoom.core.geometry import rotated
from searoom.core.registry import about
from searoom.files.reading import load
from searoom.games.amiraux import orders as amiraux
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.reach import open_water
from searoom.games.amiraux.wording import ship_name
from searoom.games.galleys import moves
from searoom.games.galleys import orders as galleys
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import file_of, syllabuses
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets


class Learner(BoardUser):
    """Gives each order as a person would: by dragging, tapping and pressing."""

    def wait(self):
        self.root.locator('.learn[data-stage="ordering"], .learn[data-stage="over"]').wait_for()
        self.settle()

    def play(self, name, answer="solution"):
        scenario = load(file_of(name))
        orders = getattr(scenario.lesson, answer)
        expect(self.root.locator("h2")).to_contain_text(scenario.name)
        self.wait()
        for i, order in enumerate(orders):
            self.give(scenario.game, play_through(scenario, orders[:i])[0].state, order)
            self.wait()
        return self.root.locator(".learn").get_attribute("data-result")

    def give(self, game, state, order):
        commit, at = self.root.locator(".commit"), self.moment()
        pick = f"pick:{getattr(order, 'ship', '')}"
        if game.key == "galleys" and self.handle(pick).count():
            self.tap(pick)
        if not self.steer(state, order) and commit.text_content() != game.describe(state, order):
            self.press(game.describe(state, order))
            self.wait()
        if self.moment() == at:
            self.press(commit)

    def moment(self):
        return self.root.locator(".commit").get_attribute("data-control")

    def steer(self, state, order):
        match order:
            case amiraux.Move(board=str()):
                self.press(f"Board {ship_name(state, order.board)}")
            case amiraux.Move():
                if order.end:
                    self.press("End")
                end = open_water(state.ship(order.ship).place, order.distance, "start", order.start).at
                self.drag("helm", to=end)
                if order.end:
                    self.drag("helm-turn", to=rotated(self.where("helm-turn"), end, order.end))
            case amiraux.Fire():
                self.tap(order.target)
            case amiraux.Give():
                self.tap(order.ship)
                self.press(self.root.locator(".hand").get_by_title(CARDS[order.power].name))
            case galleys.Move():
                if order.column:
                    self.press("Lead a column")
                bow = state.ship(order.ship).place.ahead(state.rules.base_depth / 2 + order.distance)
                self.drag(f"sail:{order.ship}", to=bow.at)
            case galleys.Wheel():
                knob = f"{'starboard' if order.angle > 0 else 'port'}:{order.ship}"
                pivot = moves.wheel_pivot(state, state.ship(order.ship), order.angle)
                laid = re.search(r"wheel (\d+)°", self.root.locator(".commit").text_content())
                more = order.angle - copysign(int(laid[1]) if laid else 0, order.angle)
                self.drag(knob, to=rotated(self.where(knob), pivot, more))
            case _:
                return False
        return True


@pytest.mark.parametrize(("game", "phone"), [("amiraux", False), ("galleys", True)])
def test_a_course_from_nothing_to_a_first_game(visit, game, phone):
    course = syllabuses()[game].course
    tab = visit("learn.ipynb", phone=phone, reduced_motion="reduce")
    contents = PanelUser(tab)
    assert axe_faults(tab.page) == []
    contents.press(contents.root.get_by_role("region", name=about(game).title).locator(".primary"))
    user = Learner(tab)
    assert user.is_painted()

    assert user.play(course[0], "mistake") == "missed"
    expect(user.root.locator(".learn-said")).to_contain_text("outside the ring")
    user.press("Try again")
    user.press("Hint")
    expect(user.root).to_contain_text(load(file_of(course[0])).lesson.keys.hint)
    tab.shot(f"learn-{game}-hint")
    assert axe_faults(tab.page) == []

    for name in course:
        assert user.play(name) == "won", name
        if name == course[1]:
            tab.page.reload()
            wait_for_widgets(tab.page)
            user = Learner(tab)
            expect(user.root.locator("h2")).to_contain_text(load(file_of(name)).name)
            user.press("‹ Lessons")
            expect(user.root).to_contain_text(f"2 of {len(course)} solved")
            expect(user.root.get_by_role("img", name="2 stars")).to_have_count(1)
            user.press("Go on", exact=False)
        elif name != course[-1]:
            user.press("Next", exact=False)

    assert axe_faults(tab.page) == []
    tab.shot(f"learn-{game}-end")
    user.root.get_by_role("link", name="Play a first game").click()
    expect(tab.page.get_by_role("button", name="Set sail")).to_be_visible(timeout=30_000)
    assert tab.page.url.endswith(f"#board={syllabuses()[game].first_game}")
