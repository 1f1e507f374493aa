"""Every figure of the Amiraux rulebook, used by hand in one visit. The results come from the rules."""

import re

import pytest
from playwright.sync_api import expect

from searoom.book.notebooks import read_page
from tests.browser.boards import BoardUser, PanelUser, enter_dice, says
from tests.browser.harness import Tab, axe_faults, wait_for_widgets


@pytest.fixture(scope="module")
def book(browser, server, phone):
    with Tab(browser, server.url, phone, reduced_motion="reduce") as tab:
        tab.open("amiraux.ipynb")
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
    board.drag("helm", to=(18, 22))
    says(board, "sails 4 in", "there is no shot")
    board.drag("helm", to=(22.3, 22.1))
    says(board, "sails 8 in", "short range: 2 dice, hitting on 3 or more", "89% to hit")
    enter_dice(board, "4 6")
    says(board, "1 + 2 = 3 damage", "down to 7")


def test_the_three_ships(figure):
    board = figure("three-ships")
    board.tap("caravel")
    says(board, "The caravel sails 5 to 10 inches", "2 dice to port, 2 to starboard, 1 ahead and 1 astern")


def test_setting_up_the_table(figure):
    board = figure("set-up-the-table")
    board.press("3 fleets")
    says(board, "20 in from the centre, at 345°, 105° and 225°")
    board.press("2 fleets")
    says(board, "16 in from the centre, at 315° and 135°")
    board.drag("land:0", to=(12.7, 35.3))
    says(board, "is on land (Gull Rock)")
    board.press("Reset")
    board.tap("land:0")
    board.drag("point:0:2", to=(24, 33))
    assert board.where("point:0:2") == pytest.approx((24, 33), abs=0.3)
    board.press("Remove Gull Rock")
    expect(board.handle("land:0")).to_have_count(0)
    board.press("Add coast")
    board.drag("land:0", by=(12, 0))
    says(board, "is on land")
    board.keys("land:0", "Delete")
    board.press("Add island")
    expect(board.handle("land:0")).to_have_attribute("aria-label", re.compile("island"))


def test_the_order_of_a_turn(figure):
    board = figure("order-of-a-turn")
    enter_dice(board, "3 1 4  2 3 1")
    says(board, "Caravels Green Purple Red Blue", "Galleons Red Blue Green Purple")
    says(board, "Frigates Purple Red Blue Green", "Fleets Blue Purple Red Green")


def test_moving(figure):
    board = figure("moving")
    board.drag("helm", to=(18.5, 24), midway=lambda: says(board, "must sail at least 4 in"))
    board.drag("helm", to=(20.5, 19.5))
    says(board, "A ship turns at most 30°, and this is 45°")
    board.drag("helm", to=(23, 19.7))
    says(board, "turns 30° to starboard at the start", "sails 8 in")
    board.press("End")
    board.drag("helm-turn", to=(27, 25.7))
    says(board, "At the end of her move she turns 30° to port")
    board.press("Middle")
    says(board, "sails 4 in", "Halfway, she turns")


def test_moving_by_keyboard(figure):
    board = figure("moving")
    board.press("Reset")
    board.keys("helm", "ArrowRight", "ArrowRight", "ArrowUp", "q")
    says(board, "turns 30° to port", "sails 8 in")
    board.keys("helm", "ArrowRight")
    says(board, "can sail at most 8 in, and this is 8.5")


def test_backing_out_of_a_trap(figure):
    board = figure("trapped")
    board.drag("helm", to=(28, 24))
    says(board, "runs into the island")
    board.drag("helm", to=(20, 24))
    says(board, "is trapped, and backs off 3 in")


def test_the_run_up_of_a_ram(figure):
    board = figure("ram-past-half")
    says(board, "after 7 in, more than half her speed of 10: 2 damage", "pushed 1 in")
    board.drag("ship:Red", by=(2.1, 0))
    says(board, "after 5 in, exactly half her speed of 10: 1 damage")


def test_a_push_onto_a_reef(figure):
    board = figure("pushed-onto-a-reef")
    says(board, "pushed 0.6 in, as far as the island, and loses 1 more", "down to 7")
    board.drag("ship:Blue", by=(-1.5, 0))
    says(board, "less than half her speed of 8: 1 damage", "pushed 1 in along")


def test_a_collision(figure):
    board = figure("collision")
    board.drag("helm", to=(22, 20))
    says(board, "runs into Red's caravel, stops, and loses 1 structure")
    board.press("To port")
    says(board, "reorients by 30° to port")


def test_firing_arcs(figure):
    board = figure("firing-arcs")
    says(board, "short range: 3 dice, hitting on 3 or more", "96% to hit", "hidden behind the island")
    board.drag("turn:Red", to=(15, 21))
    says(board, "No part of Blue's galleon lies under")
    board.press("Reset")
    board.tap("ship:caravel")
    enter_dice(board, "4 5 6")
    says(board, "long range, so 5 or more hits", "1 + 2 = 3 damage", "caravel is down to 7")


def test_a_friend_in_the_way(figure):
    board = figure("blocked-by-a-friend")
    says(board, "hidden behind Red's caravel")
    board.drag("ship:caravel", by=(0, 1.6))
    says(board, "10 in, long range: 3 dice", "70% to hit")
    board.press("Roll 3 dice")
    expect(board.readout.locator(".die")).to_have_count(3)


def test_two_ships_sink_each_other(figure):
    board = figure("sinking-each-other")
    board.press("Blue rolls first")
    expect(board.readout.get_by_role("listitem").first).to_have_attribute("title", "both: 25/81")
    enter_dice(board, "3 5 6 2")
    says(board, "Red's galleon sinks", "Blue's galleon sinks")


def test_a_steep_approach_is_a_ram(figure):
    board = figure("coming-alongside")
    says(board, "keels 20° apart", "locked together")
    board.drag("ship:Red", to=(19, 18.3))
    says(board, "The keels are 45° apart, and boarding allows 30°", "rams Blue's frigate")


def test_the_fight_on_deck(figure):
    board = figure("boarding-fight")
    board.press("Blue's structure: one more")
    enter_dice(board, "6 6 3 3")
    says(board, "25 − 19 = 6", "takes half of 6, rounded down: 3")
    board.press("Fight on next turn")
    says(board, "2 dice + 10", "2 dice + 7")
    enter_dice(board, "1 1 6 6")
    says(board, "19 − 12 = 7")


def test_each_power_changes_the_outcome(figure):
    board = figure("ten-powers")
    enter_dice(board, "3 4 4 4")
    says(board, "adds twice 9 structure: 25")
    outcomes = {
        "blunder\u00adbusses": "about",
        "keg": "does 5 damage to every ship within 1 in",
        "anchor": "swings right round",
        "full sail": "plays Full Sail",
        "repair": "repaired to 7",
        "chain shot": "does not move",
        "evasion": "49% sunk",
        "salvo": "about",
        "pact": "Under the pact that is no ram",
    }
    for card, outcome in outcomes.items():
        board.press(card)
        says(board, outcome)
        board.shot(f"power-{card}")
    board.press("Without the card")
    says(board, "rams Red's frigate")


def test_only_boarding_saves_treasure(figure):
    board = figure("treasure")
    says(board, "1 + 2 = 3")
    board.press("Ram")
    says(board, "1 + 0 = 1", "takes her 2 treasure down with her")
    board.press("Shoot")
    enter_dice(board, "6 6")
    says(board, "1 + 0 = 1", "takes her 2 treasure down with her")
    board.drag("helm", to=(21, 20))
    says(board, "picks up 1 treasure")


def test_the_score_sheet_explains_its_tie_break(book):
    sheet = PanelUser(book, "#fig-score-sheet")
    says(sheet, "Red 20 + 2 = 22, Blue 16 + 6 = 22", "compare powers in hand: Blue 6 and Red 4", "Blue wins")
    sheet.shot("score-sheet-found")
    sheet.press("Galleon: one more")
    says(sheet, "Red 21 + 2 = 23", "Red wins")


def test_the_rewards(figure):
    board = figure("rewards")
    red = board.readout.get_by_role("row", name="Red").get_by_role("cell")
    expect(red).to_have_text(["27 wins", "35 3 × 5 + 20", "150 3 × 50"])
    board.tap("Aurore")
    expect(red).to_have_text(["13", "15 3 × 5", "50 1 × 50"])


def test_every_figure_is_there_and_axe_finds_nothing(book):
    expect(book.page.locator(".sr-slot .searoom")).to_have_count(len(read_page("amiraux").figures))
    assert axe_faults(book.page, ".sr-slot") == []


def test_a_house_rule_changes_figure_number_and_clause_and_survives_a_reload(book):
    page, panel = book.page, PanelUser(book, "#fig-houserules")
    speed = panel.root.get_by_label("Speed of a caravel")
    speed.fill("16")
    speed.press("Enter")
    panel.settle()
    panel.shot("house-rules")
    # Storage is the same at any width, so one reload will do.
    for reloaded in (False,) if book.phone else (False, True):
        if reloaded:
            page.reload()
            wait_for_widgets(page)
        says(BoardUser(book, "#fig-ram-past-half"), "after 7 in, less than half her speed of 16: 1 damage")
        expect(page.locator("data[value=speed_caravel]")).to_have_text("16")
        expect(page.locator('[id="A1.5"]')).to_contain_text("Speed of a caravel: 16 in (the book: 10 in)")
