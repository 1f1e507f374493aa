"""The server and its kernels, on small notebooks: none is left behind, a loss is told, the guards hold."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from searoom.cli import main
from tests.browser.harness import kernel_id, serving, wait_for_widgets, wait_until
from tests.browser.lines import BadLine
from tests.publish.sample_book import COUNTER, code, text, write_notebook

SECRET = "the server's own words"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "pages"
    folder.mkdir()
    cells = code(COUNTER, "setup"), text("# Front page"), code("Counter()")
    write_notebook(folder, "index", *cells, layout="wide")
    for place in (folder, folder.parent):
        (place / "secret.txt").write_text(SECRET)
        (place / "secret.js").write_text(SECRET)
    write_notebook(folder.parent, "secret", text(SECRET))
    return folder


@pytest.fixture(scope="module")
def own_server(browser, folder):
    with serving(folder=folder) as server:
        yield server


def press(page, count):
    page.get_by_role("button", name="Pressed").click()
    expect(page.get_by_role("button", name="Pressed")).to_have_text(f"Pressed {count}")


def request(server, path, method="GET"):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request(method, path)
    return connection.getresponse()


def test_reloading_leaving_and_closing_leave_no_kernel(visit, own_server):
    page = visit(url=own_server.url).page
    press(page, 1)
    page.reload()
    wait_for_widgets(page)
    press(page, 1)
    wait_until(lambda: len(own_server.kernels()) == 1)

    # A page brought back from the browser's cache has said farewell to its kernel, so it must start afresh.
    before = kernel_id(page)
    with page.expect_event("load"):
        for event in ("pagehide", "pageshow"):
            page.evaluate("name => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))", event)
    wait_for_widgets(page)
    assert kernel_id(page) != before
    page.close()
    wait_until(lambda: not own_server.kernels())


def test_a_reader_who_leaves_while_the_page_loads_leaves_no_kernel(own_server):
    wait_until(lambda: not own_server.kernels())
    response = request(own_server, "/")
    while b"Front page" not in response.readline():
        pass
    assert len(own_server.kernels()) == 1
    response.close()
    wait_until(lambda: not own_server.kernels())
    assert "Traceback" not in own_server.log()


def test_a_dead_kernel_is_told_and_the_page_reconnects(visit, own_server):
    tab = visit(url=own_server.url)
    own_server.kill_kernel(tab.page)
    expect(tab.page.get_by_role("alert")).to_contain_text("have stopped")
    tab.shot("kernel-dead")
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Reconnect").click()
    wait_for_widgets(tab.page)
    press(tab.page, 1)
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    wait_until(lambda: len(own_server.kernels()) == 1)
    tab.problems.clear()


def test_a_widget_that_comes_at_the_last_moment_is_drawn(visit, own_server):
    tab = visit("glossary.html", url=own_server.url)
    # The widget manager looks for it every 100 ms, for two seconds. Here it oversleeps, as on a busy machine.
    tab.page.add_init_script(
        "{ const later = setTimeout; setTimeout = (f, ms) => later(f, ms === 100 ? 2100 : ms) }"
    )
    press(tab.open(), 1)


def test_a_reader_can_run_no_code(visit, own_server, tmp_path):
    page, trace = visit(url=own_server.url).page, tmp_path / "ran"
    source = f"open({str(trace)!r}, 'w')"
    page.evaluate("code => { jupyterapp.widgetManager.kernel.requestExecute({ code }) }", source)
    # The kernel answers in order, so by now it would have run it.
    press(page, 1)
    assert not trace.exists()
    assert request(own_server, "/api/kernels", "POST").status in (403, 404, 405)


@pytest.mark.parametrize(
    "path",
    [
        "/secret.txt",
        "/secret.js",
        "/../secret.txt",
        "/..%2Fsecret.ipynb",
        "/voila/render/../secret.ipynb",
        "/voila/render/secret.txt",
        "/voila/files/secret.txt",
        "/voila/files/index.ipynb",
        "/voila/tree",
        "/voila/api/contents",
        "/api/contents/secret.txt",
        "/api/kernels",
        "/voila/static/{secret}",
        "/voila/static/{up}{secret}",
        "/voila/labextensions/{up}{secret}",
    ],
)
def test_a_reader_can_fetch_no_file(own_server, folder, path):
    response = request(own_server, path.format(up="../" * 20, secret=(folder / "secret.js").as_posix()))
    assert response.status in (403, 404)
    assert SECRET not in response.read().decode()


def test_a_broken_figure_spares_the_rest_and_shows_no_traceback(visit, own_server, folder):
    write_notebook(folder, "broken", code(COUNTER, "setup"), code("1 / 0"), code("Counter()"))
    tab = visit("broken.ipynb", url=own_server.url)
    (folder / "broken.ipynb").unlink()
    press(tab.page, 1)
    expect(tab.page.locator(".sr-failed")).to_have_count(1)
    assert "ZeroDivisionError" in own_server.log() and "ZeroDivisionError" not in tab.page.content()
    assert len(tab.problems) == 1
    tab.problems.clear()


@pytest.mark.slow
def test_waiting_kernels_go_to_one_reader_each_and_end_with_the_server(visit, folder):
    with serving(waiting=1, folder=folder) as server:
        wait_until(server.kernels)
        (waiting,) = server.kernels()
        tab = visit(url=server.url)
        assert kernel_id(tab.page) in " ".join(waiting.cmdline())
        press(tab.page, 1)
        with ThreadPoolExecutor() as readers:
            pages = list(readers.map(lambda _: request(server, "/").read().decode(), range(3)))
        assert all("widget-view" in page for page in pages)
        assert len({kernel_id(tab.page), *(re.search('"kernelId": "(.*?)"', page)[1] for page in pages)}) == 4
        kernels = server.kernels()
    assert not [kernel for kernel in kernels if kernel.is_running()]

    tab.page.get_by_role("button", name="Reconnect").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("Searoom is not answering")
    expect(tab.page.get_by_role("heading", name="Front page")).to_be_visible()
    tab.problems.clear()


@pytest.mark.slow
def test_past_its_limit_the_server_says_that_it_is_full_and_starts_no_kernel(visit, folder, phone):
    with serving(folder=folder, limit=2) as server:
        first = visit(url=server.url)
        with ThreadPoolExecutor(12) as readers:
            answers = list(readers.map(lambda _: request(server, "/"), range(12)))
        assert sorted(answer.status for answer in answers) == [200] + [503] * 11
        assert len(server.kernels()) == 2

        late = visit("#place", phone, url=server.url)
        late.page.wait_for_function("history.state?.retried && performance.navigation.type === 1")
        expect(late.page.get_by_text("room for 2 open pages")).to_be_visible()
        late.shot("full")
        first.page.reload()  # A reader who has a place keeps it.
        press(first.page, 1)
        first.page.goto("about:blank")
        wait_until(lambda: len(server.kernels()) == 1)
        late.page.get_by_role("button", name="Try again").click()
        press(late.page, 1)
        expect(late.page).to_have_url(f"{server.url}#place")
        late.page.goto("about:blank")
    first.problems.clear()
    late.problems.clear()


@pytest.mark.slow
def test_two_panels_that_wait_show_one_sign(visit, own_server, folder):
    setup = code("from searoom.widgets import FleetBuilder", "setup")
    write_notebook(folder, "two", setup, code("FleetBuilder()"), code("FleetBuilder()"), layout="wide")
    tab = visit("glossary.html", phone=True, url=own_server.url)
    line = BadLine(tab.page)
    page = tab.open("two.ipynb")
    (folder / "two.ipynb").unlink()
    for panel in page.locator(".searoom").all():
        panel.scroll_into_view_if_needed()
    expect(page.locator(".searoom[data-ready]:not([data-waiting])")).to_have_count(2)
    line.spoil("mute")
    page.evaluate("location.hash = 'elsewhere'")  # Both hear of this, and one is pressed as well.
    page.get_by_role("button", name="Download the fleet").last.click()
    line.skip(16)
    expect(page.locator('[data-line="waiting"]')).to_have_count(2)
    expect(page.locator(".line-sign").first).to_be_hidden()
    expect(page.locator(".line-sign").last).to_be_visible()
    tab.shot("one-sign")


def test_a_link_made_on_the_site_opens_in_the_app(visit, own_server, server):
    page = visit("index.html#s=abc", url=own_server.url).page
    expect(page).to_have_url(f"{own_server.url}index.ipynb#s=abc")
    assert request(own_server, "/fr/index.html").headers["Location"] == "/fr/index.ipynb"
    assert request(server, "/gallery.html").headers["Location"] == "/build.ipynb"
    assert request(own_server, "/nowhere.html").status == 404


def test_a_taken_port_gets_a_plain_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit) as ending:
        port = taken.getsockname()[1]
        main(["serve", "--no-browser", "--port", str(port)])
    assert ending.value.code == 2
    assert capsys.readouterr().err.startswith(f"Port {port} is taken.")
