"""Links to hand to someone else."""

import os

import pytest

from searoom.files.address import app_link, share_link

RUNNING = "https://hub.example.org/user/xyz/voila/render/rulebook/build.ipynb?token=secret#s=old"
LAUNCH = "https://binder.example.org/v2/gh/club/searoom/main"
INSIDE = "?urlpath=voila%2Frender%2Frulebook%2Fbuild.ipynb%23s%3Dabc"


@pytest.fixture(autouse=True)
def off_binder(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("BINDER_", "JUPYTERHUB_"))]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("here", "link"),
    [
        ("http://127.0.0.1:8866/", "http://127.0.0.1:8866/build.ipynb#s=abc"),
        ("http://me:password@club:80/galleys.ipynb#G4", "http://club:80/build.ipynb#s=abc"),
        (RUNNING, "https://hub.example.org/user/xyz/voila/render/rulebook/build.ipynb#s=abc"),
        ("https://club.example.org/v2/play.ipynb", "https://club.example.org/v2/build.ipynb#s=abc"),
        ("vscode-webview://x/index.html", ""),
        ("http://[broken/", ""),
        ("", ""),
    ],
)
def test_a_shared_link_is_beside_the_readers_page_with_no_secret(here, link):
    assert share_link("build", "s=abc", here) == link


def test_on_binder_it_is_a_launch_link(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/club/searoom/main")
    assert share_link("build.ipynb", "s=abc", RUNNING) == LAUNCH + INSIDE


def test_on_a_hub_it_leads_each_reader_to_their_own_server(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/xyz/")
    link = "https://hub.example.org/hub/user-redirect/voila/render/rulebook/build.ipynb#s=abc"
    assert share_link("build", "s=abc", RUNNING) == link


def test_a_binder_that_does_not_say_how_it_was_launched_gives_no_link(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/club/searoom")
    assert share_link("build", "s=abc", RUNNING) == ""


@pytest.mark.parametrize(
    ("app", "link"),
    [
        ("https://example.org", "https://example.org/build.ipynb#s=abc"),
        ("https://example.org/sea/", "https://example.org/sea/build.ipynb#s=abc"),
        ("https://example.org/sea/index.ipynb?token=secret", "https://example.org/sea/build.ipynb#s=abc"),
        (LAUNCH, LAUNCH + INSIDE),
        (f"{LAUNCH}?urlpath=voila%2Frender%2Frulebook%2Findex.ipynb", LAUNCH + INSIDE),
    ],
)
def test_an_apps_address_may_be_given_in_any_usual_form(app, link):
    assert app_link(app, "build", "s=abc") == link


@pytest.mark.parametrize("app", ["example.org", "javascript:alert(1)", "https://", "http://[broken"])
def test_what_is_no_web_address_is_refused(app):
    with pytest.raises(ValueError, match="must begin with http"):
        app_link(app, "build")
