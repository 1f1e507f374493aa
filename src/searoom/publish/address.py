"""Links that are safe to hand to someone else."""

import os
from urllib.parse import quote, urlsplit, urlunsplit

# Where a Jupyter server shows the pages, under its own prefix.
PAGES_UNDER_JUPYTER = "voila/render/rulebook/"


def share_link(page: str, fragment: str, here: str) -> str:
    """A link to a place on a page ("build", "s=..."), given the address in the reader's browser.

    On Binder it is a launch link, since the running server is one reader's own and soon gone.
    It is empty if there is no address fit to give.
    """
    if any(name.startswith("BINDER_") for name in os.environ):
        launch = _binder_launch()
        return app_link(launch, page, fragment) if launch else ""
    address = urlsplit(here)
    if address.scheme not in ("http", "https"):
        return ""
    return app_link(f"{address.scheme}://{address.netloc}{address.path.rpartition('/')[0]}/", page, fragment)


def app_link(app: str, page: str, fragment: str = "") -> str:
    """A link into the app at `app`: the address of its front page, or a Binder launch link."""
    address = urlsplit(app)
    host = address.netloc.rpartition("@")[2]
    place = f"{page.removesuffix('.ipynb')}.ipynb#{fragment.removeprefix('#')}".removesuffix("#")
    if "/v2/" in address.path or address.query.startswith("urlpath="):
        query = f"urlpath={quote(PAGES_UNDER_JUPYTER + place, safe='')}"
        return urlunsplit((address.scheme, host, address.path, query, ""))
    folder = address.path.rpartition("/")[0] if address.path.endswith(".ipynb") else address.path
    return f"{address.scheme}://{host}{folder.rstrip('/')}/{place}"


def _binder_launch() -> str:
    host = os.environ.get("BINDER_LAUNCH_HOST")
    # The request names a branch, and so follows later releases; the persistent one names a commit.
    request = os.environ.get("BINDER_REQUEST") or os.environ.get("BINDER_PERSISTENT_REQUEST")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if host and request else ""
