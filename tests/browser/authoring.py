"""Steps by which a player makes a puzzle and a battle report, by touch and with nothing typed but words.

tab = visit(game_address(), phone=True)
report_link = caption_the_game(tab)
puzzle_link = make_a_puzzle(tab)
solve_the_puzzle(visit(puzzle_link, phone=True))
"""

from functools import cache

from playwright.sync_api import expect

from searoom.files.links import pack
from searoom.files.reading import load
from searoom.play.captains import play_game
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import wait_for_widgets

PUZZLE, TASK, HINT = "Bear away", "Bring the caravel round into the ring.", "Drag it onto the ring."
REPORT, CAPTION = "A bad day for Red", "Red **should have** known better."
ANSWER = (3, 7)
"""The drag that is the puzzle's answer: across and ahead, from the ship's place."""


@cache
def finished_game():
    return play_game(load("amiraux/two-fleets"), 3, ["random", "good"])


def first_move():
    """The moment before it."""
    states = (moment.state for moment in finished_game().moments)
    return next(at for at, state in enumerate(states) if state.phase == "movement" and state.ships_due)


def game_address():
    return f"play.ipynb#s={pack(finished_game().record())}"


def write(user, label, words):
    field = user.root.get_by_label(label)
    user.press(field)
    field.fill(words)
    field.blur()
    user.settle()


def caption_the_game(tab):
    """From a finished game on the play page. It gives the report's link, and ends where it began."""
    game, user = tab.page.url, PanelUser(tab)
    user.press("Write a battle report")
    user.press(user.root.locator(".report-moments button").first)
    user.press("Use the debrief's words")
    user.press(user.root.locator(".report-moments button").last)
    write(user, "Caption for this move", CAPTION)
    write(user, "Title", REPORT)
    tab.shot("report-writing", full_page=True)
    user.press("Read the report")
    expect(user.root.locator("article h2")).to_have_text(REPORT)
    link = user.root.get_by_label("A link to this report").input_value()
    tab.page.go_back()
    expect(user.root.get_by_role("button", name="Write a battle report")).to_be_visible()
    assert tab.page.url == game
    return link


def make_a_puzzle(tab):
    """From that game's first move. It gives the puzzle's link, and ends on the page that made it."""
    user = PanelUser(tab)
    for _ in range(first_move()):
        user.press("Next")
    with tab.page.expect_navigation(url="**/learn.*"):
        link = user.root.get_by_role("link", name="Make this a puzzle")
        (link.tap if tab.phone else link.click)()
    wait_for_widgets(tab.page)
    author = BoardUser(tab)
    tab.shot("puzzle-answering", full_page=True)
    give_the_answer(author)
    author.press("That is the answer")
    write(author, "Title", PUZZLE)
    write(author, "The task", TASK)
    write(author, "Hint", HINT)
    expect(author.root.locator(".maker-trial")).to_contain_text("A sound puzzle")
    tab.shot("puzzle-editing", full_page=True)
    return author.root.get_by_label("A link to this puzzle").input_value()


def give_the_answer(user):
    user.root.locator('.learn[data-stage="ordering"]').wait_for()
    state = finished_game().moments[first_move()].state
    user.drag("helm", to=state.ship(state.ships_due[0]).place.point(*ANSWER))
    user.root.locator('.learn[data-stage="ordering"], .learn[data-stage="over"]').wait_for()
    user.settle()


def solve_the_puzzle(tab):
    """The puzzle is open on the Learn page."""
    learner = BoardUser(tab)
    expect(learner.root.locator("h2")).to_contain_text(PUZZLE)
    expect(learner.root).not_to_contain_text(HINT)
    tab.shot("puzzle-opened", full_page=True)
    give_the_answer(learner)
    expect(learner.root.locator(".learn")).to_have_attribute("data-result", "won")
