"""From navigation to a board that answers: our pages beside a bare Voila page with one canvas.

Run it from the repository's root: python -m benchmarks.loading [PAGE ...]
"""

import re
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

import nbformat
import psutil

from searoom.book.notebooks import page_names
from tests.browser.harness import Tab, chromium, running, serving

ROUNDS = 3

_BARE = """
from ipycanvas import Canvas
canvas = Canvas(width=200, height=200)
canvas.on_client_ready(lambda: canvas.fill_rect(0, 0, 200, 200))
canvas
"""
_BARE_IS_PAINTED = "document.querySelector('canvas')?.getContext('2d').getImageData(9, 9, 1, 1).data[3]"
_OURS_ANSWERS = "document.querySelector('.searoom[data-ready]')"


def bare_voila(folder):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_BARE)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, folder / "bare.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser", "--Voila.ip=127.0.0.1"]
    return running([*command, f"--port={port}"], r"(http://127\S+/)\n", cwd=folder)


def seconds_until(tab, ready):
    return tab.page.wait_for_function(f"{ready} && performance.now()", polling=20).json_value() / 1000


def time_bare(browser, server):
    with Tab(browser, server.url) as tab:
        # Voila's own template asks a CDN for icons. Refusing at once spares it the wait.
        tab.context.route(re.compile("^https://"), lambda route: route.abort())
        tab.page.goto(server.url, wait_until="commit")
        seconds = seconds_until(tab, _BARE_IS_PAINTED)
        tab.problems.clear()
    return seconds


def time_ours(browser, server, page, visits):
    """The first visit is from a fresh profile; a later one finds the scripts in the browser's cache."""
    with Tab(browser, server.url) as tab:
        for earlier in range(visits):
            tab.page.goto(f"{server.url}glossary.html" if earlier else "about:blank")
            rest(server)
            tab.page.goto(f"{server.url}{page}.ipynb", wait_until="commit")
            tab.page.locator(".sr-slot").first.evaluate("slot => slot.scrollIntoView()")
            yield seconds_until(tab, _OURS_ANSWERS)


def rest(server):
    """Wait until the server has finished heating kernels."""

    def used():
        with suppress(psutil.Error):
            return sum(process.cpu_times().user for process in [server.process, *server.kernels()])

    before = -1
    while abs((now := used() or 0) - before) > 0.1:
        before = now
        time.sleep(2.5)


def main(pages):
    with ExitStack() as stack:
        bare = stack.enter_context(bare_voila(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
        cold, warm = (stack.enter_context(serving(waiting)) for waiting in (0, 1))
        browser = stack.enter_context(chromium())
        print(f"Medians of {ROUNDS}. Page: bare; cold; a kernel waiting; the same on a second visit.")
        for page in pages:
            rounds = []
            for _ in range(ROUNDS):
                rest(warm)
                baseline = time_bare(browser, bare)
                rounds.append(
                    (baseline, *time_ours(browser, cold, page, 1), *time_ours(browser, warm, page, 2))
                )
            baseline, *ours = map(median, zip(*rounds, strict=True))
            print(f"{page:12}{baseline:6.2f} s", *(f"{t:7.2f} s ({t / baseline:.2f}×)" for t in ours))


if __name__ == "__main__":
    main(sys.argv[1:] or page_names())
