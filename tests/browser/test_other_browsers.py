"""A short use of every page in Firefox and in WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.browser.other_browsers import ENGINES, launched

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    with launched(request.param) as reader:
        yield reader


@pytest.fixture
def reader(server, engine):
    yield engine
    engine.check()
    engine.driver.get("about:blank")


def sail_on_the_front_page(reader, address):
    reader.open(address)
    reader.see_board()
    before = reader.text()
    reader.drag(reader.find("[data-handle]"), (60, 0), (200, 0))
    assert reader.text() != before


def test_the_front_page(reader, server):
    sail_on_the_front_page(reader, server.url)


@pytest.mark.parametrize("book", ["amiraux", "galleys", "scenarios"])
def test_a_book(reader, server, book):
    reader.open(f"{server.url}{book}.ipynb")
    reader.root = f"#{reader.find('.sr-slot[id]:has(.board)').get_attribute('id')} .searoom"
    reader.see_board()
    assert not reader.driver.find_elements("css selector", ".sr-failed")


def test_search(reader, server):
    reader.open(f"{server.url}glossary.html")
    reader.driver.find_element("tag name", "body").send_keys("/")
    reader.find(".sr-search input").send_keys("galley ran agrond")
    assert reader.find(".sr-found", "G4.5").is_displayed()


def test_learn(reader, server):
    reader.open(f"{server.url}learn.ipynb")
    reader.press("", '[data-act="course"]')
    reader.press("", '[data-act="take_part"]')
    reader.see_board()
    reader.strike(reader.find('[data-handle="helm"]'), Keys.ARROW_UP)
    reader.press("", ".commit")
    assert reader.find(".learn-said", "short of the ring").is_displayed()


def test_build(reader, server):
    reader.open(f"{server.url}build.ipynb")
    reader.press("Two fleets")
    reader.see_board()
    reader.drag(reader.find('[data-handle^="ship:"]'), (10, 10), (30, 30))
    reader.until("return Object.keys(localStorage).some((key) => key.startsWith('searoom/board/'))")
    reader.driver.back()
    assert reader.find("button", "Delete").is_displayed()


def test_play(reader, server):
    reader.open(f"{server.url}play.ipynb")
    reader.press("Two fleets")
    reader.press("Set sail")
    reader.see_board()
    reader.press("", '[data-act="take_offer"]')
    reader.press("Sail 5″", ".commit")
    assert reader.find(".news", "Red's caravel sails").is_displayed()


def test_the_tournament_desk(reader, server):
    reader.open(f"{server.url}tournament.ipynb")
    for label in ("4 fleets", "Start the game", "A card on each ship", "Next: caravels move"):
        reader.press(label)
    assert "Caravels move in this order" in reader.text()


def test_an_edition(reader, server):
    reader.open(f"{server.url}edition.ipynb")
    reader.press("Rules")
    field = reader.find("label", "Length of the game").find_element("tag name", "input")
    reader.strike(field, "5", Keys.TAB)
    reader.until("return localStorage['searoom/edition-in-use/amiraux']")
    reader.check()
    reader.open(f"{server.url}amiraux-readings.html")
    assert reader.find("main", "The last turn is turn 5").is_displayed()
    reader.driver.execute_script("localStorage.clear()")


def test_the_live_site_on_a_first_visit_and_from_its_snapshot(reader, file_host):
    for _ in range(2):
        sail_on_the_front_page(reader, file_host)
        reader.check()
