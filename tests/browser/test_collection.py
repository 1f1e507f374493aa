"""A club's collection, from the browser that makes it to another's."""

from playwright.sync_api import expect

from searoom.files.collection_reading import read_collection
from searoom.files.links import deflate
from tests.browser.boards import PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets
from tests.browser.test_learn import Learner
from tests.files.test_collection import TEXT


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
