"""One tap is one action, and one answer is applied once: the panel layer, under a panel that keeps a log."""

import json
import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardUser, PanelUser, held_time, tap_at
from tests.browser.harness import Tab, serving, wait_for_widgets, wait_until
from tests.browser.lines import BadLine
from tests.publish.sample_book import code, text, write_notebook

LOG = """
import json, os, time
from functools import partial
from searoom import load
from searoom.markup.tags import tag
from searoom.widgets.figures.figure import Figure
from searoom.widgets.toolkit.board import BOARD, Board, Picture
from searoom.widgets.toolkit.controls import button, row, step_button, toggle
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted
from searoom.widgets.toolkit.storage.store import Caption, Store

LOGS = Store("log/", json, lambda log: Caption("The log"))

figure = Figure(load("amiraux/two-fleets"))
SEA = Picture(figure.picture(figure.model).scene)

class Log(Board):
    stores = (LOGS,)
    shortcuts = ("Ctrl+z",)

    def __init__(self):
        super().__init__(())

    def html(self, model):
        does = lambda name, make=button: make(name, partial(self.add, name=name), style="width: 70px")
        taken = {
            "Button": does("Other"),
            "Link": tag("a", "Away", href="glossary.html", class_="button"),
            "Counter": does("Count", step_button),
        }
        tick = toggle("Tick", self.tick, "Tick" in model)
        places = (taken[name] if model[-1:] == (name,) else does(name) for name in taken)
        return tag(
            "div",
            row(*places),
            row(does("Next"), does("Beside"), does("Plus", step_button), tick),
            model[-1:] != ("Board",) and does("Board"),
            BOARD,
            row(does("Slow"), does("Large"), button("Delete", self.delete)),
            tag("output", " ".join(model)),
            tag("b", data_until=4e12),
            recently_deleted(self.browser, LOGS, restored=self.stored),
            backup_controls(self.browser),
            style="--board-height: 200px",
        )

    def picture(self, model):
        return SEA

    def opened(self, model, fragment):
        return self.stored(model, "")

    def stored(self, model, key):
        return tuple(LOGS.get(self.browser, "log") or ())

    def add(self, model, name):
        while name == "Slow" and not os.path.exists("go"):
            time.sleep(0.05)
        self.browser.store("log/log", json.dumps([*model, name]) + " " * 400_000 * (name == "Large"))
        return (*model, name)

    def delete(self, model):
        LOGS.delete(self.browser, "log")
        return ()

    def tick(self, model, on):
        return self.add(model, "Tick" if on else "Untick")

    def sea_tapped(self, model, gesture):
        return self.add(model, "Sea")

    def pressed(self, model, key):
        return self.add(model, key)
"""
# Safari had neither before 17.4.
OLDER_BROWSER = "delete AbortSignal.any; delete Promise.withResolvers"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("log")


@pytest.fixture(scope="module")
def log_server(browser, folder):
    write_notebook(folder, "index", code(LOG, "setup"), text("# Log"), code("Log()"), layout="wide")
    with serving(folder=folder) as server:
        yield server


class LogUser(BoardUser):
    def __init__(self, tab):
        self.line = BadLine(tab.page)
        tab.page.add_init_script(OLDER_BROWSER)
        tab.open()
        super().__init__(tab)
        self.sign, self._read = self.root.locator(".line-sign"), 0

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def news(self):
        """What has been done since the last look, which must also be what is stored."""
        self.settle()
        shown = self.root.locator("output").inner_text().split()
        assert json.loads(self.page.evaluate("localStorage['searoom/log/log'] ?? '[]'")) == shown
        before, self._read = self._read, len(shown)
        return shown[before:]


def test_a_second_tap_does_nothing_wherever_it_lands(browser, log_server, phone):
    with Tab(browser, log_server.url, phone) as tab:
        user = LogUser(tab)
        for name, gap in (("Button", 100), ("Link", 200), ("Counter", 200), ("Board", 200), ("Next", 500)):
            user.press_twice(name, gap=gap)
            assert user.news() == [name]
        user.press_twice(user.root.get_by_text("Tick", exact=True), gap=100)
        assert user.news() == ["Tick"]
        user.press_twice(user.overlay, gap=100)
        assert user.news() == ["Sea"]
        user.press_twice("Plus", gap=100)
        assert user.news() == ["Plus", "Plus"]

        # Two neighbours, tapped a few pixels apart.
        box = user.button("Next").bounding_box()
        edge, y = box["x"] + box["width"], box["y"] + 10
        tap_at(tab, edge - 3, y)
        expect(user.root.locator("output")).to_contain_text("Plus Next")
        tap_at(tab, edge + 11, y)
        assert user.news() == ["Next", "Beside"]

        # The second tap comes long after the first, but just after the late answer.
        box = user.button("Button").bounding_box()
        user.line.spoil("late")
        tap_at(tab, box["x"] + 20, box["y"] + 20)
        user.line.skip(2)
        with held_time(user.page):
            user.line.mend()
            user.page.wait_for_function("document.querySelector('output').textContent.endsWith('Button')")
            tap_at(tab, box["x"] + 20, box["y"] + 20)
        user.line.skip(1)
        tap_at(tab, box["x"] + 20, box["y"] + 20)
        assert user.news() == ["Button", "Other"]
        if not phone:
            keys_act_once(user)


def keys_act_once(user):
    keyboard = user.page.keyboard
    for name, done in (("Next", 1), ("Plus", 3)):
        user.button(name).focus()
        with held_time(user.page) as pause:
            for _ in range(3):
                keyboard.press("Enter")
                pause(60)
        assert user.news() == [name] * done
        user.button(name).focus()
        for _ in range(3):  # Held down, it repeats.
            keyboard.down("Enter")
            user.page.wait_for_timeout(60)
            user.line.skip(1)
        keyboard.up("Enter")
        assert user.news() == [name] * done
    for letter in "яζ":
        user.overlay.dispatch_event("keydown", {"key": letter, "code": "KeyZ", "ctrlKey": True})
        assert user.news() == ["Ctrl+z"]
    user.button("Board").focus()
    reached = []
    for _ in range(5):  # The board, at most three zoom buttons, and out.
        keyboard.press("Tab")
        reached.append(user.page.evaluate("document.activeElement.textContent"))
    assert "Slow" in reached


@pytest.mark.slow
def test_an_answer_is_applied_once_however_bad_the_line(browser, log_server, folder):
    with Tab(browser, log_server.url) as tab:
        user = LogUser(tab)
        user.button("Slow").click()
        expect(user.sign).to_have_text("Working…")
        tab.shot("line-working")
        (folder / "go").touch()
        assert user.news() == ["Slow"]
        for trouble, seconds, cut in (
            ("late", 30, 0),
            ("deaf", 5, 0),
            ("mute", 5, 0),
            ("deaf", 25, 0),
            ("deaf", 1, 1),
        ):
            user.line.spoil(trouble)
            user.button("Plus").click()
            user.line.skip(seconds)
            expect(user.sign).to_contain_text("Waiting" if seconds > 15 else "W")
            tab.shot(f"line-{trouble}")
            if cut:
                user.line.cut()
            user.line.mend()
            user.line.skip(0 if trouble == "late" else 30)
            assert user.news() == ["Plus"], trouble
            expect(user.sign).to_be_empty()
        wait_until(user.is_painted)

        # Of two presses on one render, the second is not done, and says so.
        user.line.spoil("late")
        user.button("Next").click()
        user.button("Large").click()
        user.line.mend()
        assert user.news() == ["Next"]
        expect(user.notice).to_contain_text("not done")

        # A running clock keeps the kernel in use.
        asked = len(user.line.answered)
        user.line.skip(130)
        wait_until(lambda: len(user.line.answered) > asked, user.page)
        user.settle()
        assert len(user.line.answered) == asked + 1

        user.line.spoil("mute")
        user.button("Next").click()
        log_server.kill_kernel(tab.page)
        expect(user.notice).to_contain_text("not done, because Searoom has stopped")
        tab.shot("line-lost")
        user.line.mend()
        with tab.page.expect_request("**/searoom.js") as asking, tab.page.expect_event("load"):
            tab.page.get_by_role("button", name="Reconnect").click()
        (cookie,) = (cookie["value"] for cookie in tab.context.cookies() if cookie["name"] == "_xsrf")
        assert asking.value.headers["x-xsrftoken"] == cookie
        wait_for_widgets(tab.page)
        assert user.news() == []
        tab.problems.clear()


def test_full_storage_the_bin_and_the_backup(browser, log_server):
    with Tab(browser, log_server.url, phone=True) as tab:
        user, page = LogUser(tab), tab.page
        page.evaluate("localStorage.ballast = 'x'.repeat(5_000_000)")
        user.press("Large")
        expect(user.notice).to_contain_text("storage is full")
        page.evaluate("delete localStorage.ballast")
        user.press("Next")
        expect(user.notice).to_be_hidden()
        assert user.news() == ["Large", "Next"]

        user.press(page.get_by_text("Back up or restore"))
        with page.expect_download() as download:
            user.press("Download a backup")
        user.press("Delete")
        tab.open("?place=a%3Db%26c")
        assert page.url == f"{log_server.url}#a=b&c"
        user.press(page.get_by_text("Recently deleted (1)"))
        expect(page.locator("time")).not_to_be_empty()
        user.press(page.get_by_text("Back up or restore"))
        tab.shot("keeping", full_page=True)
        user.press("Bring back “The log”")
        expect(page.locator("output")).to_have_text("Large Next")
        user.press("Delete")
        page.locator("input[type=file]").set_input_files(download.value.path())
        expect(page.locator("output")).to_have_text("Large Next")


def test_with_storage_full_delete_asks_and_never_lists_what_a_reload_would_lose(browser, log_server):
    fill = """() => { localStorage.ballast = "";
        for (let n = 1 << 23; n; n >>= 1)
            try { localStorage.ballast += "x".repeat(n); } catch {} }"""
    with Tab(browser, log_server.url) as tab:
        user, page, asked = LogUser(tab), tab.page, []
        user.press("Large")
        page.evaluate(fill)
        for answer, left in (("dismiss", "Large"), ("accept", "")):
            page.once(
                "dialog", lambda box, answer=answer: (asked.append(box.message), getattr(box, answer)())
            )
            user.press("Delete")
            for _ in ("at once", "after a reload"):
                expect(page.locator("output")).to_have_text(left)
                expect(page.get_by_text("Recently deleted")).to_have_count(0)
                page.reload()
                wait_for_widgets(page)
                user.settle()
        assert len(asked) == 2 and "Delete it for good?" in asked[0]
        user.press("Next")
        assert page.evaluate("localStorage['searoom/log/log']") == '["Next"]'


@pytest.mark.slow
def test_a_backup_restores_everything_in_another_browser(browser, server):
    stored = "Object.fromEntries(Object.entries(localStorage))"
    with Tab(browser, server.url) as here:
        for path, actions in (("learn.ipynb", ("course", "take_part")), ("edition.ipynb", ("start",))):
            here.open(path)
            for action in actions:
                PanelUser(here).press(here.page.locator(f"[data-act={action}]").first)
        here.open("build.ipynb")
        user = PanelUser(here)
        for label in ("Two fleets", "Island", "‹ Boards", "Delete"):
            user.press(label, exact=False)
        user.press(here.page.get_by_text("Back up or restore"))
        with here.page.expect_download() as download:
            user.press("Download a backup")
        backup = {
            "name": "backup.json",
            "mimeType": "text/plain",
            "buffer": download.value.path().read_bytes(),
        }
        kept = here.page.evaluate(stored)
    assert {key.split("/")[1] for key in kept} == {"lesson", "edition", "edition-in-use", "bin"}

    with Tab(browser, server.url, phone=True) as there:
        page = there.open("build.ipynb")
        user = PanelUser(there)
        page.locator(".kept-here input[type=file]").set_input_files(backup)
        expect(user.notice).to_contain_text("restored")
        assert page.evaluate(stored) == kept
        user.press(page.get_by_text("Recently deleted (1)"))
        user.press("Bring back", exact=False)
        expect(user.notice).to_contain_text("“Two fleets” is back")


def test_a_page_from_before_a_restart_leaves_no_traceback(log_server):
    with pytest.raises(HTTPError, match="404"):
        urlopen(f"{log_server.url}api/kernels/0-0-0-0-0/channels?session_id=0")
    wait_until(lambda: not log_server.kernels())
    assert "static_path" not in log_server.log()


def test_a_tap_that_the_server_never_answered_is_said_to_be_lost_after_reconnecting(browser, log_server):
    with Tab(browser, log_server.url, phone=True) as tab:
        user = LogUser(tab)
        user.press("Next")
        user.line.spoil("mute")
        user.button("Beside").tap()
        wait_until(lambda: len(user.line.deeds) == 2, tab.page)
        for told in (True, False):
            tab.page.reload(wait_until="commit")
            user.line.mend()
            wait_for_widgets(tab.page)
            expect(user.notice).to_have_text(re.compile("was not entered" if told else "^×$"))
            expect(tab.page.locator("output")).to_have_text("Next")


def test_work_that_waits_for_room_goes_to_the_bin_when_another_tab_writes_in_its_place(browser, log_server):
    with Tab(browser, log_server.url) as tab:
        user, other = LogUser(tab), tab.another("glossary.html")
        other.evaluate("localStorage.ballast = 'x'.repeat(5_000_000)")
        user.press("Large")
        expect(user.notice).to_contain_text("storage is full")
        other.evaluate("localStorage['searoom/log/log'] = '[\"Theirs\"]'; delete localStorage.ballast")
        expect(tab.page.locator("output")).to_have_text("Theirs")
        other.wait_for_function("Object.keys(localStorage).some(key => key.startsWith('searoom/bin/log/'))")
        user.press(tab.page.get_by_text("Recently deleted (1)"))
        user.press("Bring back “The log”")
        expect(tab.page.locator("output")).to_have_text("Large")
