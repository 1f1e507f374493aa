"""A club's collection, from the browser that makes it to another's."""

import pytest
from playwright.sync_api import expect

from searoom.files.collection_reading import read_collection
from searoom.files.links import deflate
from tests.browser import authoring
from tests.browser.boards import PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets
from tests.browser.test_learn import Learner
from tests.files.test_collection import TEXT

pytestmark = pytest.mark.slow


def follow(user, link):
    user.root.get_by_role("link", name=link).first.click()
    user.page.wait_for_url(lambda address: "collection" not in address.partition("#")[0])
    wait_for_widgets(user.page)


def test_the_example_is_opened_searched_solved_and_played(visit, phone):
    tab = visit(f"collection.ipynb#s={deflate(TEXT)}", phone=phone, reduced_motion="reduce")
    user = PanelUser(tab)
    expect(user.root.locator(".club-items li")).to_have_count(4)
    tab.shot("collection-asks", full_page=True)
    user.press("Add this collection")
    assert not axe_faults(tab.page)
    tab.shot("collection-held", full_page=True)
    user.press("Change it")
    tab.shot("collection-changing", full_page=True)
    user.press("Done")

    follow(user, "Its puzzles, as a course")
    tab.shot("collection-course")
    PanelUser(tab).press("The wings close", exact=False)
    learner, puzzle = Learner(tab), read_collection(TEXT, "file").collection.items[1].scenario
    learner.wait()
    learner.give(puzzle.game, puzzle.state, puzzle.lesson.solution[0])
    learner.wait()
    expect(learner.root.locator(".learn-result")).to_contain_text("★★★")
    tab.shot("collection-solved", full_page=True)

    tab.page.keyboard.press("/")
    tab.page.keyboard.type("ecnomus")
    found = tab.page.locator(".sr-found").first
    expect(found).to_contain_text("The Punic Wars evening · A board")
    tab.shot("collection-found")
    found.click()
    tab.page.wait_for_url("**/play.*")
    wait_for_widgets(tab.page)
    user = PanelUser(tab)
    expect(user.root.locator("strong", has_text="Keep the wedge together.")).to_be_visible()
    expect(user.root).not_to_contain_text("Do not meet the wedge")
    tab.shot("collection-briefing", full_page=True)
    user.press("Another board")
    expect(user.root.locator(".club-boards")).to_contain_text("Cape Ecnomus")
    tab.shot("collection-in-play")


def test_a_puzzle_a_report_and_a_board_are_gathered_by_touch_and_reach_the_live_site(visit, file_host):
    tab = visit(authoring.game_address(), phone=True, reduced_motion="reduce")
    authoring.caption_the_game(tab)
    authoring.make_a_puzzle(tab)

    tab.open("build.ipynb")
    author = PanelUser(tab)
    author.press("Two fleets")
    author.press("Table")
    authoring.write(author, "Briefing", "Mind the **rock**.")
    author.press(author.root.get_by_text("A briefing for each fleet"))
    authoring.write(author, "For Red only", "Go west.")
    authoring.write(author, "For Blue only", "Go east.")
    tab.shot("collection-briefings", full_page=True)
    author.press("‹ Boards")
    with tab.page.expect_navigation(url="**/collection.*"):
        author.root.get_by_role("link", name="Collections").tap()
    wait_for_widgets(tab.page)
    author = PanelUser(tab)
    tab.shot("collection-none")
    authoring.write(author, "Its name", "Tuesday nights")
    author.press("Make it")
    tab.shot("collection-empty", full_page=True)
    for name in ("Two fleets", authoring.PUZZLE, authoring.REPORT):
        author.press(f"Add “{name}”")
    fragment = author.root.get_by_label("A link to this collection").input_value().partition("#")[2]

    tab = visit(f"collection.html#{fragment}", url=file_host, phone=True, reduced_motion="reduce")
    reader = PanelUser(tab)
    expect(reader.root.locator(".club-items li")).to_have_count(3, timeout=120_000)
    reader.press("Add this collection")
    follow(reader, authoring.REPORT)
    expect(tab.page.locator("article strong", has_text="should have")).to_be_visible(timeout=120_000)
    tab.open("learn.html")
    PanelUser(tab).press(authoring.PUZZLE, exact=False)
    authoring.solve_the_puzzle(tab)
    expect(tab.page.locator(".learn-result")).to_contain_text("★★★")

    tab.open("play.html")
    player = PanelUser(tab)
    tab.shot("collection-live-play")
    player.press(player.root.locator(".club-boards .tile", has_text="Two fleets"))
    expect(player.root.locator(".briefing strong")).to_have_text("rock")
    expect(player.root.get_by_text("Go west.")).to_be_visible()
    expect(player.root).not_to_contain_text("Go east.")
    player.press("Set sail")
    for _ in range(40):
        player.root.locator('.play[data-stage="ordering"]').wait_for()
        player.settle()
        if "Turn 2" in player.root.locator(".play-call .heading").inner_text():
            break
        player.press("Hint")
        player.press(player.root.locator(".commit"))
    expect(player.root.locator(".play-call .heading")).to_contain_text("Turn 2")
    tab.shot("collection-played")
