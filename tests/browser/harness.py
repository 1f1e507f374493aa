"""A server, a browser and watched tabs, for the browser tests, the benchmarks and scratch scripts.

with serving() as server, chromium() as browser, Tab(browser, server.url, phone=True) as tab:
    page = tab.open("amiraux.ipynb#A4")
    tab.shot("moving")
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import psutil
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright

DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# Generous, since it is only ever spent on a failure or a busy machine.
PATIENCE_MS = 60_000

_DRAWN = """() => document.readyState === "complete"
    && !["starting", "loading"].includes(document.body.dataset.engine)
    && (!document.getElementById("jupyter-config-data")
    || document.body.dataset.kernel
    && !document.querySelector(".sr-slot:not(.sr-failed, .sr-filled, :has(.searoom))"))"""


def find_chromium(*preferred):
    """The program that SEAROOM_CHROMIUM names, or one on the PATH, or Playwright's own, or None."""
    usual = "chromium", "chromium-browser", "google-chrome", "chrome"
    names = [os.environ.get("SEAROOM_CHROMIUM"), *preferred, *usual]
    if found := next(filter(None, map(shutil.which, filter(None, names))), None):
        return found
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


@contextmanager
def chromium(program=None):
    program = program or find_chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Server:
    url: str
    process: psutil.Process
    log_file: Path

    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def kernels(self):
        """The processes of its running kernels."""
        found = []
        for child in self.process.children():
            with suppress(psutil.Error):
                if "searoom.publish.server.kernel" in child.cmdline():
                    found.append(child)
        return found

    def kill_kernel(self, page):
        """End the kernel behind one page, as a crash would."""
        (kernel,) = [k for k in self.kernels() if kernel_id(page) in " ".join(k.cmdline())]
        kernel.kill()


def kernel_id(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId")


@contextmanager
def running(command, announcement, **options):
    """A server, from the moment that its output gives its address as the pattern's first group."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "log"
        # Rooms are kept in the user's data folder, which is found from these.
        own = dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), scratch)
        options["env"] = {**options.get("env", os.environ), **own}
        with log.open("w") as output:
            process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
        try:
            wait_until(lambda: re.search(announcement, log.read_text()) or process.poll() is not None)
            address = re.search(announcement, log.read_text())
            assert address, f"The server did not start:\n{log.read_text()}"
            yield Server(address[1], process, log)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            try:
                process.wait(20)
            except psutil.TimeoutExpired:
                process.kill()


def serving(waiting=0, folder=None, port=0, limit=30, more=()):
    """`searoom serve` on a free port; with a folder, the same server on other notebooks."""
    command = ["-m", "searoom.cli", "serve", "--no-browser"]
    command += ["--port", str(port), "--waiting", str(waiting), "--max-pages", str(limit), *map(str, more)]
    if folder:
        call = f"serve({port=}, browser=False, {waiting=}, {limit=}, folder=Path({str(folder)!r}))"
        command = [
            "-c",
            f"from pathlib import Path; from searoom.publish.server.standalone import serve; {call}",
        ]
    return running([sys.executable, *command], r"open at (\S+)\n")


def hosting(folder, port=0):
    """A plain file host."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    return running(command, r"\((http://\S+)\)", cwd=folder)


def wait_until(condition, page=None):
    """For what happens outside the browser. With a page, its events and routes are handled meanwhile."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "Waited in vain"
        if page:
            page.wait_for_timeout(50)
        else:
            time.sleep(0.05)


class Tab:
    """A fresh browser profile with a page in it. Closing it fails on any console error or foreign request.

    A test that provokes errors on purpose clears `problems` afterwards, or calls `forgive`.
    """

    def __init__(self, browser, url, phone=False, **options):
        self.url, self.phone, self.problems = url, phone, []
        self.context = browser.new_context(**{**(PHONE if phone else DESK), **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)
        self.context.on(
            "weberror", lambda error: self.problems.append(f"Uncaught: {error.error.stack or error.error}")
        )
        self.context.on("request", self._on_request)
        self.page = self._new_page()

    def open(self, path="", page=None):
        """Go to a page, and wait until each of its widgets has been put in place."""
        page = page or self.page
        page.goto(urljoin(self.url, path))
        wait_for_widgets(page)
        return page

    def another(self, path=""):
        """A second page that shares this one's storage."""
        return self.open(path, self._new_page())

    def shot(self, name, of=None, **options):
        """Save a picture of the page or a locator, if SEAROOM_SHOTS names a folder."""
        if (folder := os.environ.get("SEAROOM_SHOTS")) and not self.page.is_closed():
            name = re.sub(r"[^\w.-]+", "-", f"{name}-{390 if self.phone else 1280}.png")
            (of or self.page).screenshot(path=Path(folder) / name, **options)

    def forgive(self, *words):
        """Forget the problems so far that have any of these words."""
        self.problems[:] = [each for each in self.problems if not any(word in each for word in words)]

    def close(self):
        problems = list(self.problems)
        # Leaving each page first lets it say farewell to its kernel.
        for page in self.context.pages:
            with suppress(Error):
                page.goto("about:blank")
        self.context.close()
        assert not problems, "\n".join(problems)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _new_page(self):
        """Clear of the screen's corner, where the headless shell has a mouse pointer of its own."""
        page = self.context.new_page()
        session = self.context.new_cdp_session(page)
        window = session.send("Browser.getWindowForTarget")["windowId"]
        session.send("Browser.setWindowBounds", {"windowId": window, "bounds": {"left": 50, "top": 50}})
        session.detach()
        return page

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"Console: {message.text} ({message.location['url'][:200]})")

    def _on_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc != urlsplit(self.url).netloc:
            self.problems.append(f"Request to another host: {request.url}")


def wait_for_widgets(page):
    page.wait_for_function(_DRAWN)


def axe_faults(page, within=None):
    """What axe finds serious or critical on a page, or within a selector, as lines of text."""
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, context=within, options=options).response["violations"]
    return [
        f"{fault['id']}: {node['target']} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
