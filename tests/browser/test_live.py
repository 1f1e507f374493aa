"""What only the live site does. hosts.py lists the app's tests that it passes as well."""

import io
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from searoom.files.links import pack, unpack
from searoom.files.reading import load
from searoom.publish.site.offline import with_service_worker
from tests.browser import test_tournament
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import axe_faults, hosting, wait_for_widgets
from tests.browser.test_builder import download, link_of, prepare_a_club_night_by_touch
from tests.browser.test_learn import Learner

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


def test_what_is_done_before_python_has_started_is_kept(visit, file_host):
    tab = visit("glossary.html", url=file_host, **NO_KEEPING)
    page, held, asked = tab.page, [], []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.context.route("**/searoom.bin", lambda route: held.append(route))
    page.goto(f"{file_host}index.html")
    expect(page.locator(".sr-loading")).to_contain_text("Fetching")
    tab.shot("live-loading")
    assert axe_faults(page) == []
    still = page.locator(".board").bounding_box()
    # The galleon lies a third of the way across, and the frigate is dead ahead.
    page.mouse.move(still["x"] + still["width"] * 0.32, still["y"] + still["height"] * 0.48)
    page.mouse.down()
    page.mouse.move(still["x"] + still["width"] * 0.8, still["y"] + still["height"] * 0.48)
    page.mouse.up()
    held.pop().continue_()
    expect(page.locator(".readout")).to_contain_text("rams", timeout=120_000)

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
