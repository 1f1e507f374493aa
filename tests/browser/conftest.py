"""One server and one browser for the whole session. harness.py says what a tab can do."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.harness import Tab, chromium, find_chromium, hosting, serving
from tests.browser.hosts import ON_BOTH_HOSTS
from tests.live.built import built_live_site

pytest.register_assert_rewrite("tests.browser.rough_user")


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ in ON_BOTH_HOSTS:
        metafunc.parametrize("host", ["app", pytest.param("live", marks=pytest.mark.slow)])


@pytest.fixture(scope="session")
def browser():
    # The whole browser spends seconds on a window for each profile. The shell is the same engine with none.
    program = find_chromium("chromium-headless-shell")
    if not program:
        reason = "The browser tests need Chromium: put it on the PATH, or name it in SEAROOM_CHROMIUM."
        (pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip)(reason)
    with chromium(program) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with serving() as started:
        yield started


@pytest.fixture(scope="session")
def live_site(browser, tmp_path_factory):
    return built_live_site(tmp_path_factory)


@pytest.fixture(scope="session")
def file_host(live_site):
    with hosting(live_site.parent) as started:
        yield f"{started.url}{live_site.name}/"


@pytest.fixture
def host():
    """What `visit` visits: "app", or for the tests in hosts.py "live" as well."""
    return "app"


@pytest.fixture
def visit(browser, host, request):
    """`visit("galleys.ipynb#G6.8", phone=True)` gives a Tab in a fresh profile, checked as the test ends."""
    with ExitStack() as tabs:

        def open_tab(path="", phone=False, url=None, **options):
            if host == "live" and not url:
                url, path = request.getfixturevalue("file_host"), path.replace(".ipynb", ".html", 1)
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
