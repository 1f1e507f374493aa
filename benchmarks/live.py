"""The live site beside the app under Voila, in one run: python -m benchmarks.live [PAGE ...]

It writes the site first, unless SEAROOM_LIVE_SITE names a folder that holds one.
"""

import gzip
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

import psutil

from benchmarks.boards import crowded
from benchmarks.drag import _WIGGLE
from benchmarks.loading import rest, seconds_until
from searoom.files.links import pack
from searoom.publish.site.writer import write_site
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import Tab, chromium, hosting, serving

ROUNDS = int(os.environ.get("ROUNDS", "3"))

_ANSWERS = """document.querySelector('.searoom[data-ready] .board[data-painted], '
    + '.searoom[data-ready]:not(:has(.board))')"""
# From a preview's leaving the page to the end of the handler that paints its answer.
_WATCH = """
window.previews = [];
const asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  if (!window.theWorker) {
    window.theWorker = this;
    this.addEventListener("message", ({ data }) => {
      const left = data.answer && asked.shift();
      if (left) previews.push(performance.now() - left);
    });
  }
  if (data.message) asked.push(data.message.includes('"preview"') && performance.now());
  return post.call(this, data);
};
"""


def opening(tab, address):
    tab.page.goto(address, wait_until="commit")
    tab.page.locator(".sr-slot").first.evaluate("slot => slot.scrollIntoView()")
    return seconds_until(tab, _ANSWERS)


def in_the_app(browser, server, page):
    with Tab(browser, server.url) as tab:
        rest(server)
        return opening(tab, f"{server.url}{page}.ipynb")


def on_the_site(browser, url, page):
    """A first visit, and a second once the site says that it is kept."""
    with Tab(browser, url) as tab:
        first = opening(tab, f"{url}{page}.html")
        tab.page.wait_for_selector("body[data-kept]", timeout=180_000)
        tab.page.goto("about:blank")
        time.sleep(1)
        return first, opening(tab, f"{url}{page}.html")


def fetched(browser, url, site):
    """Megabytes before the front page's figure answers, from a host that compresses and one that does not."""
    with Tab(browser, url, service_workers="block") as tab:
        paths = set()
        tab.context.on("request", lambda request: paths.add(urlsplit(request.url).path))
        opening(tab, f"{url}index.html")
    files = [(site / path.lstrip("/")).read_bytes() for path in paths]
    return sum(len(gzip.compress(file)) for file in files) / 1e6, sum(map(len, files)) / 1e6


def renderers():
    """Megabytes that Chromium's page processes alone hold."""
    children = psutil.Process().children(recursive=True)
    return sum(c.memory_full_info().uss for c in children if "--type=renderer" in " ".join(c.cmdline())) / 1e6


def drag(browser, url):
    """The previews' milliseconds, and the megabytes that are freed by ending the worker."""
    with Tab(browser, url) as tab:
        tab.open("index.html").wait_for_selector("body[data-kept]", timeout=180_000)
        tab.context.add_init_script(_WATCH)
        page = tab.open(f"play.html#s={pack(crowded())}")
        PanelUser(tab).press("Set sail")
        board = BoardUser(tab)
        x, y = board.on_screen("sail:r0")
        page.mouse.move(x, y)
        page.mouse.down()
        board.overlay.evaluate(_WIGGLE, [x, y, 480, 1000 / 120])
        page.mouse.up()
        page.wait_for_timeout(15_000)
        before = renderers()
        page.evaluate("theWorker.terminate()")
        page.wait_for_timeout(5000)
        return page.evaluate("previews"), before - renderers()


def main(pages):
    with ExitStack() as stack:
        site = Path(os.environ.get("SEAROOM_LIVE_SITE") or stack.enter_context(tempfile.TemporaryDirectory()))
        if not (site / "index.html").exists():
            write_site(site, live=True)
        url = stack.enter_context(hosting(site)).url
        browser = stack.enter_context(chromium())
        print(
            "Before the first figure: {:.1f} MB compressed (goal 15), {:.1f} not".format(
                *fetched(browser, url, site)
            )
        )
        previews, megabytes = drag(browser, url)
        slow = quantiles(previews, n=20)[-1]
        print(f"A preview among 40 galleys: median {median(previews):.0f} ms (goal 16), 95% {slow:.0f}")
        print(f"That page's worker: {megabytes:.0f} MB (goal 150)", flush=True)
        cold, warm = (stack.enter_context(serving(waiting)) for waiting in (0, 1))
        print(f"Medians of {ROUNDS}. Page: Voila cold; a kernel waiting; the site's first visit; its second.")
        for page in pages:
            rounds = []
            for _ in range(ROUNDS):
                waiting = in_the_app(browser, warm, page)
                rest(warm)
                rounds.append((in_the_app(browser, cold, page), waiting, *on_the_site(browser, url, page)))
            baseline, *others = map(median, zip(*rounds, strict=True))
            print(
                f"{page:12}{baseline:6.2f} s",
                *(f"{t:7.2f} s ({t / baseline:.2f}×)" for t in others),
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:] or ["index", "amiraux", "build", "tournament"])
