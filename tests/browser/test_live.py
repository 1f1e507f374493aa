"""What only the live site does. hosts.py lists the app's tests that it passes as well."""

import io
import json
import re
import shutil
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from searoom.files.links import pack, unpack
from searoom.files.reading import load
from searoom.publish.site.offline import with_service_worker
from tests.browser import test_tournament
from tests.browser.boards import BoardUser, PanelUser, stroke, tap_at
from tests.browser.harness import Tab, axe_faults, hosting, wait_for_widgets
from tests.browser.test_builder import download, link_of, prepare_a_club_night_by_touch
from tests.browser.test_learn import Learner
from tests.live.built import SECRET

pytestmark = pytest.mark.slow

NO_KEEPING = {"service_workers": "block"}


def news(page):
    return page.locator(".sr-news")


def test_with_the_file_server_stopped_it_teaches_builds_prints_and_scores(visit, live_site):
    with hosting(live_site.parent) as server:
        tab = visit("", url=f"{server.url}club/", phone=True, reduced_motion="reduce")
        expect(news(tab.page)).to_contain_text("works on this device with no signal", timeout=120_000)
        tab.shot("live-ready")
    faults = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert faults["errors"] == [] and json.loads(faults["data"])["display"] == "standalone"

    tab.open("learn.html")
    for step in ("course", "take_part"):
        PanelUser(tab).press(tab.page.locator(f'[data-act="{step}"]').first)
    learner = Learner(tab)
    learner.play("amiraux/set-sail")
    expect(learner.root.locator(".learn-said")).to_contain_text("★★★")

    # As the app would write it.
    board = load(Path(__file__).parents[1] / "format1" / "amiraux.yaml")
    tab.page.goto(f"{tab.url}build.ipynb#s={pack(board)}")
    tab.page.wait_for_url("**/build.html*")
    wait_for_widgets(tab.page)
    builder = BoardUser(tab)
    link = link_of(builder)
    assert link.startswith(f"{tab.url}build.html#s=") and unpack(link).state == board.state
    picture = Image.open(io.BytesIO(download(builder, "PNG")[1]))
    assert picture.width == 1600 and len(picture.getcolors(1 << 24)) > 100
    prepare_a_club_night_by_touch(builder)

    test_tournament.test_a_table_from_first_turn_to_result_on_a_phone(
        lambda *_, **__: (tab.open("tournament.html"), tab)[1]
    )


@pytest.mark.parametrize("how", ["mouse", "finger", "two taps", "finger still down"])
def test_a_gesture_made_before_python_has_started_is_kept(visit, file_host, how):
    tab = visit("glossary.html", url=file_host, phone=how != "mouse", **NO_KEEPING)
    page, held = tab.page, []
    tab.context.route("**/searoom.bin", lambda route: held.append(route))
    page.goto(f"{file_host}index.html")
    expect(page.locator(".sr-loading")).to_contain_text("Fetching")
    page.locator(".board").evaluate("board => board.scrollIntoView({block: 'center', behavior: 'instant'})")
    tab.shot("live-loading")
    still = page.locator(".board").bounding_box()
    # The galleon lies a third of the way across, and the frigate is dead ahead.
    stops = [(still["x"] + still["width"] * x, still["y"] + still["height"] * 0.48) for x in (0.32, 0.5, 0.8)]

    def start():
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()
        page.locator(".board[data-painted]").wait_for(timeout=120_000)

    if how == "two taps":
        tap_at(tab, *stops[0])
        tap_at(tab, *stops[-1])
    else:
        stroke(tab, stops, start if how == "finger still down" else None)
    if how != "finger still down":
        start()
    expect(page.locator(".readout")).to_contain_text("rams")


def test_before_python_has_started_a_swipe_scrolls_and_a_press_is_kept(visit, file_host):
    tab = visit("glossary.html", url=file_host, phone=True, **NO_KEEPING)
    page, held, asked = tab.page, [], []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.context.route("**/searoom.bin", lambda route: held.append(route))
    page.goto(f"{file_host}index.html")
    expect(page.locator(".sr-loading")).to_contain_text("Fetching")
    assert axe_faults(page) == []
    sea = page.locator(".board").bounding_box()
    stroke(tab, [(sea["x"] + 30, sea["y"] + sea["height"] * 0.8 - up) for up in (0, 30, 60, 120)])
    page.wait_for_function("scrollY > 0")
    held.clear()

    page.goto(f"{file_host}tournament.html")
    page.get_by_role("button", name="4 fleets", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-engine", "loading")
    while not held:
        page.wait_for_timeout(50)
    held.pop().continue_()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible(timeout=120_000)
    assert not [address for address in asked if "printing" in address]


def test_where_it_cannot_run_the_stills_stay_and_it_says_why(visit, live_site, file_host):
    def stands_still(tab, why):
        expect(news(tab.page)).to_contain_text(why)
        expect(tab.page.locator(".sr-still svg").first).to_be_visible()

    tab = visit("amiraux.html", url=f"{live_site.as_uri()}/", phone=True)
    stands_still(tab, "opened from a folder")
    tab.shot("live-folder")
    tab.problems.clear()  # The browser will not read a manifest from a folder.

    tab = visit("glossary.html", url=file_host, **NO_KEEPING)
    tab.context.route("**/libraries.bin", lambda route: route.abort())
    tab.open("index.html")
    stands_still(tab, "could not be fetched")
    tab.problems.clear()
    tab.context.add_init_script("delete WebAssembly.Exception")
    tab.open("index.html")
    stands_still(tab, "too old")


def test_a_clubs_pages_and_edition_and_the_other_language(visit, file_host):
    tab = visit("battle-report.html", url=file_host)
    assert BoardUser(tab).is_painted()
    expect(tab.page.locator(".sr-output")).to_have_count(1)
    tab.open("sliders.html")
    expect(tab.page.locator(".sr-why-still")).to_contain_text("needs ipywidgets")
    assert BoardUser(tab, ".sr-slot:has(.board)").is_painted()
    tab.shot("live-own-page")

    tab.open("build.html#board=galleys/open-sea")
    builder = BoardUser(tab)
    assert unpack(link_of(builder)).state.rules.turns == 7
    builder.root.locator('[data-act="play"]').first.click()
    tab.page.wait_for_url("**/play.html#*")

    tab.open("fr/tournament.html")
    desk = PanelUser(tab)
    desk.press(desk.root.get_by_role("button", name=re.compile("^4 flottes")))
    expect(desk.root).not_to_contain_text("Start the game")

    # Python now comes from a snapshot that has met these pages, in both languages.
    tab.open("build.html")
    PanelUser(tab).press("Skull Rock")
    assert BoardUser(tab).is_painted()


def test_a_clubs_page_is_as_its_author_saw_it_and_links_to_its_figure(visit, file_host):
    tab = visit("changing.html", url=file_host)
    board = BoardUser(tab, ".sr-slot > div")
    expect(tab.page.locator(".sr-output")).to_have_text(["Before the board", "After the board"])
    board.press("Link to", exact=False)
    link = board.root.locator(".link-box input").input_value()
    assert (
        link.partition("&")[0]
        == f"{file_host}changing.html#{tab.page.locator('.sr-slot').get_attribute('id')}"
    )
    tab.shot("live-changing")
    board.root.locator('[data-act="build"]').click()
    tab.page.wait_for_url("**/build.html#s=*", wait_until="commit")
    assert unpack(tab.page.url).state.terrain == load("amiraux/skull-rock").state.terrain


def test_only_the_files_that_cells_read_are_published_and_the_licences_are_there(live_site):
    pages = [json.loads(path.read_bytes()) for path in live_site.rglob("cells.json")]
    files = {name: b64decode(content) for page in pages for name, content in page["files"].items()}
    assert set(files) == {"duel.yaml", "boards/used.yaml"} and SECRET.encode() not in files.values()
    licences = {path.name: path.read_text("utf-8") for path in live_site.rglob("*-licence.txt")}
    assert "Mozilla Public License Version 2.0" in licences["pyodide-licence.txt"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences["python-licence.txt"]
    assert "SIL Open Font License" in licences["tinos-licence.txt"]


def test_a_greek_or_cyrillic_name_is_printed_in_a_font_that_is_fetched_only_then(visit, live_site):
    name = "Σαλαμίς, Чесма"
    link = f"build.html#s={pack(replace(load('amiraux/two-fleets'), name=name))}"

    def sheet():
        tab.page.goto("about:blank")
        tab.open(link)
        builder = BoardUser(tab)
        builder.press("Print")
        return PdfReader(io.BytesIO(download(builder, "Set-up sheet")[1])).pages[0].extract_text()

    with hosting(live_site.parent) as server:
        tab = visit("glossary.html", url=f"{server.url}club/")
        expect(tab.page.locator(".sr-kept")).to_be_visible(timeout=120_000)
        assert ".ttf" not in server.log()
        assert name in sheet()
    assert name in sheet(), "It is kept for when there is no signal"


@pytest.mark.parametrize(
    ("standalone", "phone", "said"),
    [
        ("undefined", False, "on this device"),
        ("false", True, "open it there once"),
        ("true", True, "a backup"),
    ],
)
def test_the_ready_notice_is_true_of_an_iphone_and_covers_no_menu(
    browser, file_host, standalone, phone, said
):
    with Tab(browser, file_host, phone) as tab:
        tab.context.add_init_script(f"navigator.standalone = {standalone}")
        page = tab.open("amiraux-table.html")
        expect(news(page)).to_contain_text(said, timeout=120_000)
        menu = page.locator(".sr-masthead").bounding_box()
        assert news(page).bounding_box()["y"] >= menu["y"] + menu["height"]
        tab.shot(f"live-ready-{standalone}")


def test_an_update_waits_to_be_asked_for_and_is_never_half_taken(visit, live_site, tmp_path):
    site = shutil.copytree(live_site, tmp_path / "club")
    paths = [path for path in site.rglob("*") if path.is_file() and path.name != "offline.js"]
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    files["searoom.css"] += b"body { --version: 2 }"
    newer = with_service_worker(files, waits=True)
    version = "getComputedStyle(document.body).getPropertyValue('--version')"
    look_again = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing") await new Promise((done) => setTimeout(done, 50));
        return installing.state;
    }"""
    with hosting(tmp_path) as server:
        tab = visit("tournament.html", url=f"{server.url}club/")
        page = tab.page
        PanelUser(tab).press("4 fleets")
        PanelUser(tab).press("Start the game", exact=False)
        expect(page.locator(".sr-kept")).to_be_visible(timeout=120_000)

        (site / "offline.js").write_bytes(newer["offline.js"])
        assert page.evaluate(look_again) == "redundant"
        for name, content in newer.items():
            (site / name).write_bytes(content)
        assert page.evaluate(look_again) == "installed"
        other = tab.another("glossary.html")
        assert other.evaluate(version) == ""
        page.bring_to_front()
        page.get_by_role("button", name="Use it").click()
        expect(news(page)).to_contain_text("other tabs")
        tab.shot("live-update")
        other.close()
        with page.expect_event("load"):
            page.get_by_role("button", name="Use it").click()
        wait_for_widgets(page)
        assert page.evaluate(version) == "2"
        expect(page.get_by_role("button", name="A card on each ship").first).to_be_visible()
        tab.problems[:] = [problem for problem in tab.problems if "of another version" not in problem]
