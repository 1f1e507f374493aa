import os

import pytest


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and os.environ.get("CI", "").lower() not in ("true", "1"):
        pytest.skip("A slow test: set CI=true to run it.")
