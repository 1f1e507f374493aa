"""A browser set to fr-CA learns, looks up a rule, builds, prints and keeps score, and meets no English."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from searoom.core.language import speaking, tr
from searoom.lessons.syllabus import syllabuses
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import wait_for_widgets
from tests.browser.test_builder import download
from tests.browser.test_languages import switch
from tests.browser.test_learn import Learner
from tests.browser.test_tournament import Scorer

pytestmark = pytest.mark.slow

_ENGLISH = re.compile(
    r"\b(the|and|of|to|is|your?|with|ships?|fleets?|turn|red|blue|caravel|galleon|frigate|island|damage)\b|″",
    re.IGNORECASE,
)
_SAID = """() => {
    const spoken = (part) => ["aria-label", "title", "placeholder"].map((name) => part.getAttribute(name));
    const parts = [...document.querySelectorAll("body *")];
    return [document.title, document.body.innerText, ...parts.flatMap(spoken)].join("\\n");
}"""


@pytest.fixture
def tab(visit):
    with speaking("fr"):
        yield visit("glossary.html", phone=True, locale="fr-CA", reduced_motion="reduce")


def english_in(text):
    return [line for line in text.splitlines() if _ENGLISH.search(line)]


def look(tab, name):
    tab.shot(f"french-{name}")
    assert english_in(tab.page.evaluate(_SAID)) == []
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_amiraux_course(tab):
    course = syllabuses()["amiraux"].course
    tab.open("learn.ipynb")
    look(tab, "lessons")
    contents = PanelUser(tab)
    contents.press(contents.root.get_by_role("region", name="Le Choc des Amiraux").locator(".primary"))
    look(tab, "opening")
    contents.press(contents.root.locator(".primary").last)
    user = Learner(tab)
    for name in course[:-1]:
        assert user.play(name) == "won", name
        look(tab, name)
        user.press(user.root.locator(".primary").last)
    user.wait()
    while user.root.locator(".learn").get_attribute("data-stage") != "over":
        user.press(tr("Hint"))
        look(tab, "last-lesson")
        user.press(user.root.locator(".commit"))
        user.wait()
    look(tab, "course-done")


def test_a_dispute_a_board_and_a_table(tab):
    page = tab.page
    page.get_by_role("searchbox").fill("Puis-je virer deux fois dans un déplacement?")
    page.locator(".sr-search li a").first.click()
    page.wait_for_url(re.compile(r"/fr/amiraux\.ipynb#A4\.[23]$"))
    wait_for_widgets(page)
    look(tab, "rule")

    tab.open("build.ipynb")
    look(tab, "builder-start")
    PanelUser(tab).press("Deux flottes")
    user = BoardUser(tab)
    user.press("Île")
    look(tab, "builder")
    switch(page, "English")
    expect(BoardUser(tab).handle("land:0")).to_have_accessible_name(re.compile("the island"))
    switch(page, "Français")
    user = BoardUser(tab)
    user.press("Imprimer")
    look(tab, "print")
    for printout in ("Set-up sheet", "Table kit"):
        pdf = PdfReader(io.BytesIO(download(user, tr(printout))[1]))
        text = "\n".join(sheet.extract_text() for sheet in pdf.pages)
        assert "Rouge" in text and english_in(text) == []

    tab.open("tournament.ipynb")
    desk = Scorer(tab)
    desk.press("2 flottes")
    desk.press(desk.root.locator(".primary").first)
    desk.press(tr("Next: caravels move"))
    desk.press(desk.ship("bc"))
    look(tab, "damage")
    desk.press(tr("{count} damage", count=2))
    desk.open(tr("Change the clock, or end the game"))
    desk.press(tr("End the game now, on points"))
    expect(desk.root.locator(".verdict")).to_contain_text("Rouge")
    look(tab, "result")


def test_search_takes_a_rule_by_its_number_and_one_card_against_another(tab):
    page = tab.open("amiraux-readings.html")
    asked = {"article 6.8": "A6.8", "ancre contre canon à chaînes": "A8.8", "évasion contre baril": "A8.7"}
    for query, clause in asked.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".sr-search li a").first).to_have_attribute("href", re.compile(f"#{clause}$"))


@pytest.mark.parametrize(("game", "last"), [("amiraux", "A11.5"), ("galleys", "G9.9")])
def test_our_readings_print_on_two_pages(tab, game, last):
    sheets = PdfReader(io.BytesIO(tab.open(f"{game}-readings.html").pdf(format="Letter"))).pages
    assert len(sheets) <= 2 and last in sheets[-1].extract_text()
