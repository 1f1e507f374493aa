"""One server and one browser for the whole session. harness.py says what a tab can do."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.harness import Tab, chromium, find_chromium, serving


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    program = find_chromium()
    if not program:
        reason = "The browser tests need Chromium: put it on the PATH, or name it in SEAROOM_CHROMIUM."
        (pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip)(reason)
    with chromium(program) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with serving() as started:
        yield started


@pytest.fixture
def visit(browser, request):
    """`visit("galleys.ipynb#G6.8", phone=True)` gives a Tab in a fresh profile, checked as the test ends."""
    with ExitStack() as tabs:

        def open_tab(path="", phone=False, url=None, **options):
            url = url or request.getfixturevalue("server").url
            tab = tabs.enter_context(Tab(browser, url, phone, **options))
            tabs.callback(tab.shot, request.node.name)
            tab.open(path)
            return tab

        yield open_tab


@pytest.fixture(scope="session", params=[False, True], ids=["desk", "phone"])
def phone(request):
    """Runs a test twice: at 1280 px with a mouse, and at 390 px with touch."""
    return request.param
