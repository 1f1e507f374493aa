"""The app under a Jupyter server with a prefix, a token and Binder's environment."""

import json
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from searoom.files.links import pack
from searoom.files.reading import load
from searoom.files.writing import dumps
from tests.browser.boards import PanelUser
from tests.browser.harness import running, wait_for_widgets, wait_until
from tests.browser.phones import kept_record, play_on, sit

ROOT = Path(__file__).parents[2]
TOKEN = "a-token-for-this-test"
LAUNCH = "https://binder.example.org/v2/gh/club/searoom/main"
PAGES = "voila/render/rulebook/"


@pytest.fixture(scope="module")
def jupyter(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    shutil.copy(ROOT / "jupyter_config.json", home)  # As binder/postBuild does.
    environment = {
        **os.environ,
        "JUPYTER_CONFIG_DIR": str(home),
        "JUPYTER_DATA_DIR": str(home),
        "BINDER_LAUNCH_HOST": "https://binder.example.org/",
        "BINDER_REQUEST": "v2/gh/club/searoom/main",
    }
    command = [sys.executable, "-m", "jupyter_server", "--ip=127.0.0.1", "--port=0", "--allow-root"]
    command += ["--ServerApp.base_url=/user/reader/", f"--IdentityProvider.token={TOKEN}"]
    with running(command, r"(http://127.0.0.1:[1-9]\d*/user/reader/)", cwd=home, env=environment) as server:
        yield server


@pytest.mark.slow
def test_the_app_under_a_prefix_and_a_token(visit, jupyter):
    tab = visit(f"{PAGES}index.ipynb?token={TOKEN}", url=jupyter.url)
    page = tab.page
    expect(page).to_have_url(f"{jupyter.url}{PAGES}index.ipynb")
    assert TOKEN not in page.content()

    page.get_by_role("searchbox").fill("cost of marines")
    with page.expect_event("load"):
        page.locator(".sr-found").first.click()
    wait_for_widgets(page)
    expect(page).to_have_url(f"{jupyter.url}{PAGES}galleys.ipynb#G9.2")
    expect(page.locator('[id="G9.2"]')).to_be_in_viewport()

    with page.expect_download() as download:
        PanelUser(tab, "#fig-fleetbuilder").press("Download the fleet")
    assert load(download.value.path()).game.key == "galleys"

    figure = PanelUser(tab, "#fig-breaking")
    figure.press("Link to", exact=False)
    inside = "voila%2Frender%2Frulebook%2Fgalleys.ipynb%23fig-breaking"
    expect(figure.root.locator(".link-box input")).to_have_value(f"{LAUNCH}?urlpath={inside}")

    page.get_by_role("link", name="Glossary").last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Glossary")
    wait_until(lambda: not jupyter.kernels())


def test_a_french_browser_is_sent_to_the_french_page_with_its_token_and_place(visit, jupyter):
    tab = visit(f"{PAGES}glossary.html?token={TOKEN}#text", url=jupyter.url, locale="fr-CA")
    expect(tab.page).to_have_url(f"{jupyter.url}{PAGES}fr/glossary.html#text")
    tab.page.get_by_role("link", name="English").click()
    expect(tab.page).to_have_url(f"{jupyter.url}{PAGES}glossary.html#text")


def test_a_kernel_that_is_not_ours_is_left_alone(jupyter):
    def call(path, method="POST"):
        headers = {"Authorization": f"token {TOKEN}"}
        return urlopen(Request(jupyter.url + path, b"{}", headers, method=method)).read()

    assert json.loads((ROOT / "jupyter_config.json").read_bytes()) == {
        "ServerApp": {"jpserver_extensions": {"searoom.publish.extension": True}}
    }
    theirs = json.loads(call("api/kernels"))["id"]
    call(f"searoom/api/shutdown/{theirs}")
    assert [kernel["id"] for kernel in json.loads(call("api/kernels", "GET"))] == [theirs]
    call(f"api/kernels/{theirs}", "DELETE")


def test_without_the_token_no_page_is_given(jupyter):
    for name in ("index.ipynb", "glossary.html"):
        answer = urlopen(f"{jupyter.url}{PAGES}{name}")
        assert urlsplit(answer.url).path == "/user/reader/login"
    assert not jupyter.kernels()


@pytest.mark.slow
def test_a_room_is_opened_with_the_token_and_played_without_it(visit, jupyter):
    board = load("amiraux/two-fleets")
    board = replace(board, state=replace(board.state, rules=replace(board.state.rules, turns=2)))
    host = visit(f"{PAGES}play.ipynb?token={TOKEN}#s={pack(board)}", url=jupyter.url)
    host.page.get_by_role("button", name="Play on several phones").click()
    code = host.page.locator("[data-code]").inner_text()
    invitation = host.page.get_by_label("The address for players").input_value()
    assert invitation == f"{jupyter.url}room/{code}"

    phones, seen = [], []
    for seat, locale in (("rf", "en-GB"), ("bc", "fr-CA")):
        phones.append(phone := visit(f"room/{code}", phone=True, url=jupyter.url, locale=locale))
        phone.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: seen.append(frame))
        )
        phone.page.reload()
        sit(phone, seat)
    host.page.get_by_label("without pausing").check()
    host.page.get_by_role("button", name="Start the game").click()
    play_on(*phones)
    phones[1].page.locator("[data-stage=over]").wait_for(timeout=200_000)
    assert kept_record(phones[1]).outcome

    ask = phones[0].context.request
    seen += [ask.get(f"{jupyter.url}room/{path}").text() for path in (code, "searoom.js", "searoom.css", "")]
    cookies = phones[0].context.cookies()
    assert [cookie["name"] for cookie in cookies] == ["searoom-player"]
    assert len(seen) > 20 and TOKEN not in "".join(seen) + str(cookies)
    for path in ("api/kernels", "api/contents", f"{PAGES}play.ipynb"):
        assert ask.get(jupyter.url + path, max_redirects=0).status in (302, 403), path
    form = {"board": dumps(board), "_xsrf": "abcd"}
    opening = ask.post(
        f"{jupyter.url}{PAGES}open-room", form=form, headers={"Cookie": "_xsrf=abcd"}, max_redirects=0
    )
    assert opening.status == 403
