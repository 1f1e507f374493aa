"""Every figure of the Amiraux rulebook, used by hand in one visit. The results come from the rules."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from searoom.book.notebooks import read_page
from tests.browser.boards import BoardUser, PanelUser, enter_dice, says
from tests.browser.harness import Tab, axe_faults

TALLEST = """Math.max(...[...document.querySelectorAll(".live-figure:has(.board)")].map(figure => {
    figure.querySelector(".why")?.removeAttribute("open");
    const last = figure.querySelector(".primary") ?? figure.querySelector(".verdict");
    return last.getBoundingClientRect().bottom - figure.getBoundingClientRect().top;
}))"""


@pytest.fixture(scope="module")
def book(browser, server):
    """By touch, the harder way. The galley book is used with a mouse as well."""
    with Tab(browser, server.url, True, reduced_motion="reduce") as tab:
        tab.open("amiraux.ipynb")
        tab.page.evaluate("document.querySelectorAll('.sr-fold').forEach(fold => fold.open = true)")
        yield tab


@pytest.fixture
def figure(book):
    """Gives a painted figure by name, and photographs it as it was found and as the test leaves it."""
    used = {}

    def find(name):
        used[name] = board = BoardUser(book, f"#fig-{name}")
        assert board.is_painted()
        board.shot(f"{name}-found")
        return board

    yield find
    for name, board in used.items():
        board.shot(f"{name}-left")
    assert book.problems == []


def test_sail_then_shoot(figure):
    board = figure("first-broadside")
    board.drag("helm-ship", to=(16, 22))
    says(board, "sails 4″", "must go at least that far")
    board.drag("helm", to=(22.3, 22.1))
    says(board, "2 dice at Blue's caravel, hitting on 3 or more")
    expect(board.readout.get_by_text("89% to hit")).to_be_hidden()
    board.press(board.readout.get_by_text("Why?"))
    expect(board.readout.get_by_text("89% to hit")).to_be_visible()
    enter_dice(board, "4 6")
    says(board, "Blue's caravel takes 3 damage")


def test_the_three_ships(figure):
    board = figure("three-ships")
    board.tap("caravel")
    says(board, "The caravel sails up to 10″, fires 2 dice to each side, and sinks at 10 damage")


def test_setting_up_the_table(figure):
    board = figure("set-up-the-table")
    board.press("2 fleets")
    says(board, "ready for 2 fleets", "16″ from the centre, at 315°")
    board.drag("land:0", to=(12.7, 35.3))
    says(board, "Gull Rock")
    board.press("Reset")
    board.tap("land:0")
    board.drag("point:0:2", to=(24, 33))
    assert board.where("point:0:2") == pytest.approx((24, 33), abs=0.3)
    board.press("Remove Gull Rock")
    expect(board.handle("land:0")).to_have_count(0)
    board.press("Add coast")
    board.keys("land:0", "Delete")
    expect(board.handle("land:0")).to_have_count(0)


def test_the_order_of_a_turn(figure):
    board = figure("order-of-a-turn")
    enter_dice(board, "3 1 4  2 3 1")
    says(
        board, "Green's caravel moves first", "Galleons Red Blue Green Purple", "Fleets Blue Purple Red Green"
    )


def test_moving_gives_the_nearest_legal_order(figure):
    board = figure("moving")
    board.drag("helm-ship", to=(18.5, 24), midway=lambda: says(board, "sails 4″"))
    board.drag("helm", to=(20.5, 19.5))
    says(board, "30° to the right", "no more than 30°")
    board.press("Reset")
    board.keys("helm", "ArrowRight", "ArrowRight", "ArrowUp", "q", "ArrowRight")
    says(board, "sails 8″, turning 30° to the left", "can go no further")


def test_backing_out_of_a_trap(figure):
    board = figure("trapped")
    board.drag("helm", to=(28, 24))
    says(board, "runs into the island")
    board.press("Back off")
    says(board, "backs off 5″")


def test_the_run_up_of_a_ram(figure):
    board = figure("ram-past-half")
    says(board, "for 2 damage")
    board.drag("ship:Red", by=(2.1, 0))
    says(board, "for 1 damage")


def test_a_push_onto_a_reef(figure):
    board = figure("pushed-onto-a-reef")
    says(board, "into the island for 1 more")
    board.drag("ship:Blue", by=(-1.5, 0))
    says(board, "rams Blue's caravel for 1 damage, and pushes it 1″.")


def test_a_collision(figure):
    board = figure("collision")
    board.drag("helm", to=(22, 20))
    says(board, "runs into Red's caravel, and takes 1 damage")


def test_firing_arcs(figure):
    board = figure("firing-arcs")
    board.drag("turn:Red", to=(15, 21))
    expect(board.root.get_by_role("button", name="Roll 3 dice")).to_have_count(0)
    board.press("Reset")
    board.tap("ship:caravel")
    says(board, "3 dice at Blue's caravel, hitting on 5 or more")
    enter_dice(board, "4 5 6")
    says(board, "Blue's caravel takes 3 damage")


def test_a_friend_in_the_way(figure):
    board = figure("blocked-by-a-friend")
    says(board, "hidden behind Red's caravel")
    board.drag("ship:caravel", by=(0, 1.6))
    says(board, "hitting on 5 or more")


def test_two_ships_sink_each_other(figure):
    board = figure("sinking-each-other")
    board.press("Blue rolls first")
    says(board, "both sink is 31%")  # 25 in 81.
    enter_dice(board, "3 5 6 2")
    says(board, "Red's galleon sinks", "Blue's galleon sinks")


def test_a_steep_approach_is_a_ram(figure):
    board = figure("coming-alongside")
    board.drag("ship:Red", to=(19, 18.3))
    says(board, "cannot board from here", "rams Blue's frigate")


def test_the_fight_on_deck(figure):
    board = figure("boarding-fight")
    board.press("Structure of Blue: one more")
    enter_dice(board, "6 6 3 3")
    says(board, "Red's frigate takes 3 damage", "Blue's galleon takes 6 damage")
    board.press("Fight on next turn")
    says(board, "10 for Red, 7 for Blue")


def test_a_card_changes_the_outcome(figure):
    board = figure("ten-powers")
    board.press("anchor")
    says(board, "No ship is damaged")
    board.press("Without the card")
    says(board, "Red's galleon takes 1 damage")


def test_only_boarding_saves_treasure(figure):
    board = figure("treasure")
    says(board, "gains 2 treasures")
    board.press("Ram")
    says(board, "2 treasures are lost")
    board.drag("helm", to=(21, 20))
    says(board, "gains 1 treasure")


def test_the_score_sheet_explains_its_tie_break_and_fits_the_narrowest_phone(book):
    sheet, size = PanelUser(book, "#fig-score-sheet"), book.page.viewport_size
    says(sheet, "Blue 6 and Red 4", "Blue wins")
    sheet.press("Galleon: one more")
    says(sheet, "Red 21 + 2 = 23", "Red wins")
    book.page.set_viewport_size({"width": 320, "height": 640})
    spilt = sheet.root.locator(".ledger").evaluate("ledger => ledger.scrollWidth - ledger.clientWidth")
    book.page.set_viewport_size(size)
    assert spilt == 0


def test_the_rewards(figure):
    board = figure("rewards")
    red = board.readout.get_by_role("row", name="Red").get_by_role("cell")
    expect(red).to_have_text(["27 wins", "35 3 × 5 + 20", "150 3 × 50"])
    board.tap("Aurore")
    expect(red).to_have_text(["13", "15 3 × 5", "50 1 × 50"])


def test_every_figure_is_there_and_axe_finds_nothing(book):
    expect(book.page.locator(".sr-slot .searoom")).to_have_count(len(read_page("amiraux").figures))
    assert axe_faults(book.page, ".sr-slot") == []


def test_the_task_the_board_and_the_main_button_are_on_one_screen(book):
    assert book.page.evaluate(TALLEST) < 700


def test_the_figures_follow_an_edition_chosen_in_another_tab(book):
    rules = json.dumps({"format": 1, "rules": {"speed_caravel": 20}})
    other = book.context.new_page()
    other.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    other.goto(urljoin(book.url, "blank"))
    other.evaluate("rules => localStorage.setItem('searoom/house/amiraux', rules)", rules)
    other.close()
    # Seven tenths of her speed, as in the book.
    says(BoardUser(book, "#fig-ram-past-half"), "for 2 damage", "14″")


def test_the_front_pages_ship_rams_when_she_is_dropped_on_the_frigate(visit):
    board = BoardUser(visit("index.ipynb", phone=True), ".sr-slot")
    board.drag("helm-ship", to=(26.25, 22))
    says(board, "rams Blue's frigate for 2 damage")
    board.shot("welcome-rammed")
    board.drag("helm-ship", to=(22, 16))
    says(board, "runs into Skull Rock")
