"""Phones in a room, which play by themselves, and a line that can go silent as a sleeping phone's does."""

import re

from playwright.sync_api import expect

from searoom.files.reading import load
from searoom.play.match import Match
from tests.browser.harness import wait_until

# It asks for a hint and gives that order, or says "ready", whenever its page is asked and is not waiting.
_PLAYER = """(restsAt) => {
    let hinted;
    window.restsAt = restsAt;
    window.player ??= setInterval(() => {
        const find = (selector) => document.querySelector(selector);
        const asked = find(".searoom:not([data-waiting]) :is([data-stage=ordering], [data-stage=talking])");
        if (!asked || asked.dataset.stage === window.restsAt || document.body.dataset.line !== "open") return;
        const order = hinted && find("[data-act=order]:not([aria-disabled=true])");
        const give = find("[data-act=say_ready]") ?? order;
        (give || find("[data-act=hint]")).click();
        hinted = !give;
    }, 100);
}"""


def play_on(*tabs, rests_at=None):
    """With the name of a stage, they do nothing in it."""
    for tab in tabs:
        tab.page.evaluate(_PLAYER, rests_at)


def wait_until_asked(tab):
    tab.page.locator(".searoom:not([data-waiting]) [data-stage=ordering]").wait_for()


def wait_until_past(tab, step):
    tab.page.wait_for_function(f"document.querySelector('[data-at]').dataset.at > {step}")


def sit(tab, seat):
    tab.page.locator(f'button[data-seat="{seat}"]').tap()
    expect(tab.page.locator("[data-mine]")).to_have_attribute("data-seat", seat)


def step_of(tab):
    return int(tab.page.locator("[data-at]").get_attribute("data-at"))


def announced(server):
    """The code and the host's address, as `--room` prints them."""
    wait_until(lambda: "?key=" in server.log())
    found = re.search(r"http\S+/room/(\w+)\?key=\S+", server.log())
    return found[1], found[0]


def kept_record(tab):
    """At the end of a game: the match that its downloaded record replays to."""
    with tab.page.expect_download() as download:
        tab.page.locator(".commit[data-act=download]").click()
    return Match(load(download.value.path()))


class SleepyLine:
    """Make it before the page is opened. Asleep, it passes nothing either way, not even a goodbye."""

    def __init__(self, page):
        self.page, self._asleep, self._dead, self._sockets = page, False, [], []
        page.route_web_socket("**/socket*", self._join)

    def sleep(self):
        self._asleep, self._dead = True, list(self._sockets)

    def wake(self):
        """The sockets that were open stay dead."""
        self._asleep = False
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def _join(self, socket):
        if self._asleep:
            return
        server = socket.connect_to_server()
        self._sockets.append(socket)
        for one, other in ((socket, server), (server, socket)):
            one.on_message(lambda frame, other=other: socket in self._dead or other.send(frame))
            one.on_close(lambda *_, other=other: socket in self._dead or other.close())
