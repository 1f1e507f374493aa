"""The static site, written once by the command for all the tests that read it."""

from tests.once import run_once, shared_folder

APP = "https://example.org/app/"


def built_site(tmp_path_factory):
    run_once(home := shared_folder(tmp_path_factory, "still"), ["site", "-o", "host/club", "--app-url", APP])
    return home / "host" / "club"
