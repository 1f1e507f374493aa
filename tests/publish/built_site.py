"""The static site, written once by the command for all the tests that read it."""

from functools import cache

import pytest

from searoom.cli import main

APP = "https://example.org/app/"


@cache
def built_site(scratch):
    folder = scratch / "host" / "club"
    with pytest.raises(SystemExit) as ending:
        main(["site", "-o", str(folder), "--app-url", APP])
    assert ending.value.code == 0
    return folder
