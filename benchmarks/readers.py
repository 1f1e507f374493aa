"""What a reader costs, and twenty at once on one server. The baseline is the kernel of a bare Voila page."""

import json
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.loading import bare_voila
from searoom.book.notebooks import page_names
from tests.browser.boards import BoardUser
from tests.browser.harness import Tab, chromium, serving, wait_for_widgets, wait_until

READERS, EDITS = 20, 1000


def megabytes(process):
    return process.memory_info().rss / 1e6


def only_kernel(server):
    wait_until(lambda: len(server.kernels()) == 1)
    return server.kernels()[0]


def bare(browser):
    with tempfile.TemporaryDirectory() as folder, bare_voila(Path(folder)) as server:
        page = browser.new_page()
        page.route("https://**", lambda route: route.abort())
        page.goto(server.url)
        page.locator("canvas").wait_for()
        size = megabytes(server.process.children()[0])
        page.close()
    return size


def every_figure(browser, server, name):
    with Tab(browser, server.url) as tab:
        page = tab.open(f"{name}.ipynb")
        tab.page.evaluate("document.querySelectorAll('.sr-fold').forEach(fold => fold.open = true)")
        for slot in page.locator(".sr-slot:has(.board)").all():
            assert BoardUser(tab, f"#{slot.get_attribute('id')}").is_painted()
        return megabytes(only_kernel(server))


def edits(browser, server):
    """The builder's kernel after each quarter of the edits."""
    with Tab(browser, server.url) as tab:
        tab.open("build.ipynb#board=galleys/actium")
        board = BoardUser(tab)
        ship = board.root.locator('[data-handle^="ship:"]').first.get_attribute("data-handle")
        board.tap(ship)
        for edit in range(EDITS):
            board.keys(ship, ("ArrowUp", "e", "ArrowDown", "q")[edit % 4])
            if edit % (EDITS // 4) == EDITS // 4 - 1:
                yield megabytes(only_kernel(server))


def crowd(browser, server):
    """All ask at once. Each then orders a different move, and must see only their own."""
    with ExitStack() as stack:
        tabs = [stack.enter_context(Tab(browser, server.url)) for _ in range(READERS)]
        start = time.monotonic()
        for tab in tabs:
            tab.context.set_default_timeout(300_000)
            tab.page.evaluate(f"setTimeout(() => location.href = {json.dumps(server.url)})")
        for tab in tabs:
            tab.page.locator(".searoom").wait_for()
            wait_for_widgets(tab.page)
        boards = [BoardUser(tab) for tab in tabs]
        seconds = time.monotonic() - start
        for i, board in enumerate(boards):
            board.drag("helm-ship", to=(21 + i % 10 / 4, 20.5))
        for i, board in enumerate(boards):
            assert f"sails {4 + i % 10 / 4:g}″" in board.readout.inner_text(), board.readout.inner_text()
        shared = sum(psutil.Process(k.pid).memory_full_info().pss for k in server.kernels()) / 1e6
    return seconds, shared


def main():
    with chromium() as browser:
        print(f"Baseline: a bare page's kernel holds {bare(browser):.0f} MB.")
        with serving() as server:
            for name in page_names():
                size = every_figure(browser, server, name)
                print(f"{name}, with every figure opened: {size:.0f} MB (goal 150)")
            print(
                f"The builder, over {EDITS} edits:",
                ", ".join(f"{size:.1f}" for size in edits(browser, server)),
                "MB",
            )
        with serving(waiting=1) as server:
            wait_until(lambda: len(server.kernels()) == len(page_names()))
            seconds, shared = crowd(browser, server)
            print(f"{READERS} readers at once: all answered in {seconds:.0f} s, each with their own board.")
            print(f"Their kernels and the waiting ones held {shared:.0f} MB in all.")
            wait_until(lambda: len(server.kernels()) <= len(page_names()))
            print("When they had gone, only the waiting kernels were left.")


if __name__ == "__main__":
    main()
