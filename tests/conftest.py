import asyncio
import gc
import os

import pytest

# By default, up to a tenth of the time goes in searching for garbage among states that make none.
gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and os.environ.get("CI", "").lower() not in ("true", "1"):
        pytest.skip("A slow test: set CI=true to run it.")


@pytest.fixture(autouse=True)
def no_running_loop(request):
    """Playwright leaves its event loop marked as running, and `asyncio.run` would then refuse to start."""
    playwrights = asyncio._get_running_loop()
    if playwrights is None or request.node.get_closest_marker("browser"):
        yield
        return
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)
