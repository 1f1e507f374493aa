"""Both courses from start to finish, one by mouse and one by touch."""

import re
from math import copysign

import pytest
from playwright.sync_api import expect

from searoom.core.geometry import rotated
from searoom.core.language import tr, trc
from searoom.core.registry import about
from searoom.files.reading import load
from searoom.games.amiraux import orders as amiraux
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.reach import open_water
from searoom.games.amiraux.wording import ship_name
from searoom.games.galleys import moves
from searoom.games.galleys import orders as galleys
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import file_of, syllabuses, title_of
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets
from tests.browser.test_play import strike, tab_to, together
from tests.lessons.test_syllabus import NAMES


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
        guided = tr("Drag along the orange arrow") in commit.text_content()
        pick = f"pick:{getattr(order, 'ship', '')}"
        if game.key == "galleys" and self.handle(pick).count():
            self.tap(pick)
            at = self.moment()
        if not self.steer(state, order) and commit.text_content() != game.describe(state, order):
            self.press(game.describe(state, order))
            self.wait()
        # A drag that ends where the outline already stood is taken for a slip, and gives no order.
        if self.moment() == at or (guided and commit.text_content() == game.describe(state, order)):
            self.press(commit)

    def moment(self):
        return self.root.locator(".commit").get_attribute("data-control")

    def steer(self, state, order):
        match order:
            case amiraux.Move(board=str()):
                self.press(tr("Board {ship}", ship=ship_name(state, order.board)))
                self.press(self.root.locator(".commit"))
            case amiraux.Move():
                if order.end:
                    self.press(trc("of a move", "End"))
                end = open_water(state.ship(order.ship).place, order.distance, "start", order.start).at
                self.drag("helm", to=end)
                if order.end:
                    self.drag("helm-turn", to=rotated(self.where("helm-turn"), end, order.end))
            case amiraux.Fire():
                self.tap(order.target)
            case amiraux.Give():
                self.tap(order.ship)
                self.press(self.root.locator(".hand").get_by_title(tr(CARDS[order.power].name)))
                self.press(self.root.locator(".commit"))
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


def test_a_lesson_by_keyboard_alone_with_a_visit_to_its_rule(visit):
    tab = visit("learn.ipynb", reduced_motion="reduce")
    tab.page.set_viewport_size({"width": 390, "height": 664})
    user = PanelUser(tab)
    for control in ('[data-act="course"]', '[data-act="take_part"]'):
        tab_to(user, control)
        strike(user, "Enter")
    user.root.locator(".board[data-painted]").wait_for()
    assert together(user, ".learn-ask")
    for presses, said in ((1, "short of the ring"), (8, "Solved!")):
        tab_to(user, '[data-handle="helm"]')
        strike(user, *["ArrowUp"] * presses)
        tab_to(user, ".commit")
        strike(user, "Enter")
        expect(user.root.locator(".learn-said")).to_contain_text(said)
        if presses == 1:
            tab_to(user, ".learn-said .cite")
            with tab.page.expect_navigation():
                tab.page.keyboard.press("Enter")
            tab.page.go_back()
            wait_for_widgets(tab.page)
            user = PanelUser(tab)
            expect(user.root.locator(".learn-said")).to_contain_text(said)
            tab_to(user, ".commit")
            strike(user, "Enter")


@pytest.mark.slow
def test_every_lesson_has_its_task_board_and_button_on_one_small_screen(visit):
    tab = visit("learn.ipynb", phone=True, reduced_motion="reduce")
    tab.page.set_viewport_size({"width": 390, "height": 664})
    user, apart = PanelUser(tab), []
    for name in NAMES:
        tab.page.evaluate("name => location.hash = name", name)
        expect(user.root.locator("h2").first).to_contain_text(title_of(name))
        user.root.locator('.learn[data-stage="ordering"] .board[data-painted]').wait_for()
        user.settle()
        tab.shot(name.replace("/", "-"))
        apart += [] if together(user, ".learn-ask") else [name]
    assert apart == []


@pytest.mark.slow
@pytest.mark.parametrize(("game", "phone"), [("amiraux", False), ("galleys", True)])
def test_a_course_from_nothing_to_a_first_game(visit, game, phone):
    course = syllabuses()[game].course
    tab = visit("learn.ipynb", phone=phone, reduced_motion="reduce")
    contents = PanelUser(tab)
    assert axe_faults(tab.page) == []
    contents.press(contents.root.get_by_role("region", name=about(game).title).locator(".primary"))
    assert axe_faults(tab.page) == []
    tab.shot(f"learn-{game}-opening")
    contents.press(contents.root.locator(".primary").last)
    user = Learner(tab)
    assert user.is_painted()

    assert user.play(course[0], "mistake") == "missed"
    expect(user.root.locator(".learn-said")).to_contain_text("short of the ring")
    tab.shot(f"learn-{game}-missed")
    user.press("Try again")
    user.press("Hint")
    expect(user.root).to_contain_text(load(file_of(course[0])).lesson.keys.hint.partition("{")[0])
    tab.shot(f"learn-{game}-hint")
    assert axe_faults(tab.page) == []

    for name in course[:-1]:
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
        else:
            user.press("Next", exact=False)

    user.wait()
    assert axe_faults(tab.page) == []
    while user.root.locator(".learn").get_attribute("data-stage") != "over":
        user.press("Hint")
        user.press(user.root.locator(".commit"))
        user.wait()
    tab.shot(f"learn-{game}-end")
    user.root.get_by_role("link", name="Play a full game").click()
    expect(tab.page.get_by_role("button", name="Set sail")).to_be_visible()
    assert tab.page.url.endswith(f"#board={syllabuses()[game].first_game}")
