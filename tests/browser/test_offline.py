"""The service worker's promise, and two sites on one origin, on sites of a few small files."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from searoom import loads
from searoom.book.overlay import overlay
from searoom.book.pages import Publication, script
from searoom.files.published import publish
from searoom.markup.style import stylesheet
from searoom.publish.site.offline import with_service_worker
from tests.browser.harness import wait_until

HELD = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().length;
}"""
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
UPDATE = "async () => { await (await navigator.serviceWorker.ready).update(); }"
FILES = 4


class Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith("rules.txt"):
            self.server.asked += 1
            if self.server.failing:
                return self.send_error(503)
        del self.headers["If-Modified-Since"]
        return super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host_of_files(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as server:
        server.failing, server.asked, server.url = False, 0, f"http://127.0.0.1:{server.server_port}/"
        Thread(target=server.serve_forever, args=(0.05,)).start()
        yield server
        server.shutdown()


def write(folder, rules="first"):
    site = Publication("site", {}, lambda page, _: f"{page}.html")
    texts = {"searoom.js": script(), "searoom.css": stylesheet(), "rules.txt": rules}
    texts["index.html"] = site.html("app.html", "index", "Searoom", app=None)
    folder.mkdir(exist_ok=True)
    for name, content in with_service_worker({n: t.encode() for n, t in texts.items()}, waits=True).items():
        (folder / name).write_bytes(content)


def test_it_says_that_it_works_offline_only_while_it_does(visit, host_of_files, tmp_path):
    write(tmp_path)
    host_of_files.failing = True
    tab = visit(url=host_of_files.url)
    page, promise = tab.page, tab.page.locator(".sr-kept")
    wait_until(lambda: host_of_files.asked >= 2, page)
    expect(promise).to_be_hidden()
    host_of_files.failing = False
    expect(promise).to_be_visible()
    assert page.evaluate(HELD) == FILES

    # Another app clears the stores while the page is in the background.
    host_of_files.failing = True
    page.evaluate(CLEAR)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(promise).to_be_hidden()
    host_of_files.failing = False
    expect(promise).to_be_visible()
    assert page.evaluate(HELD) == FILES

    page.evaluate(CLEAR)
    page.reload()
    expect(promise).to_be_visible()
    assert page.evaluate(HELD) == FILES
    tab.problems.clear()


def test_a_version_that_takes_over_leaves_the_next_ones_files_alone(visit, host_of_files, tmp_path):
    write(tmp_path)
    tab = visit(url=host_of_files.url)
    page = tab.page
    expect(page.locator(".sr-kept")).to_be_visible()
    write(tmp_path, "second")
    page.evaluate(UPDATE)
    page.wait_for_function(
        "navigator.serviceWorker.ready.then((it) => window.next = it.waiting), window.next"
    )
    # The third version is half fetched when the second is asked for.
    third = f"searoom {host_of_files.url} third"
    page.evaluate("name => caches.open(name).then((store) => store.put('x', new Response('')))", third)
    page.evaluate("next.postMessage('step in')")
    page.wait_for_function("next.state === 'activated'")
    assert page.evaluate("caches.keys()")[1:] == [third]
    assert page.evaluate("fetch('rules.txt').then((answer) => answer.text())") == "second"


def test_two_sites_on_one_origin_each_keep_their_choice_of_edition(
    visit, host_of_files, tmp_path, monkeypatch
):
    def edition(name):
        return loads(f"format: 1\ngame: galleys\nkind: edition\nname: {name}\nhouse_rules: {{turns: 7}}\n")

    monkeypatch.setenv("SEAROOM_PUBLISHED", "")
    for name in ("North", "South"):
        (given := tmp_path / f"given-{name}").mkdir()
        publish(given, [edition(name)])
        write(tmp_path / name)
    tab = visit("North/", url=host_of_files.url, service_workers="block")
    page, banner = tab.page, tab.page.locator(".sr-editions")
    # As the first release stored it, for the whole origin.
    choice = json.dumps({"format": 1, "id": "own", "overlay": overlay(edition("Mine"))})
    page.evaluate("text => localStorage['searoom/edition-in-use/galleys'] = text", choice)
    for site, name in (("North", "Mine"), ("South", "South")):
        tab.open(f"{site}/")
        expect(banner).to_contain_text(f"the edition “{name}”")
    page.get_by_role("button", name="Use the book’s rules").click()
    expect(banner).to_contain_text("the book’s own rules")
    tab.open("North/")
    expect(banner).to_contain_text("the edition “Mine”")
