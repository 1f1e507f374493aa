"""Links that are safe to hand to someone else."""

import os
import re
from urllib.parse import quote, urlsplit, urlunsplit

from searoom.core.language import tr
from searoom.core.refusal import Refusal

# Where a Jupyter server shows the pages, under its own prefix.
PAGES_UNDER_JUPYTER = "voila/render/rulebook/"

_WEB_ADDRESS = re.compile(
    r"https?://([^/?#@\[\]\s]*@)?([\w.-]+|\[[\da-f:]+\])(:\d+)?([/?#]|$)", re.IGNORECASE
)
_BINDER_LAUNCH = re.compile(r"/v2/(gh|gl|git|gist|zenodo|figshare|hydroshare|dataverse|ckan)/.")


class BadAddress(Refusal, ValueError):
    """Its text tells the user what is wrong."""


def on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


def share_link(page: str, fragment: str, here: str) -> str:
    """A link to a place on a page ("build", "s=..."), given the address in the reader's browser.

    On Binder it is a launch link, since the running server is one reader's own and soon gone.
    It is empty if there is no address fit to give.
    """
    if not _WEB_ADDRESS.match(here):
        return ""
    if on_binder():
        launch = _binder_launch()
        return app_link(launch, page, fragment) if launch else ""
    address = urlsplit(here)
    folder = _for_any_user(f"{address.path.rpartition('/')[0]}/")
    folder += "index.html" if address.path.endswith(".html") else ""
    return app_link(f"{address.scheme}://{address.netloc}{folder}", page, fragment)


def app_link(app: str, page: str, fragment: str = "") -> str:
    """A link into the app at `app`: the address of its front page, or a Binder launch link.

    An address that ends in `.html` is the live site's, and so the link's does too.
    """
    if not _WEB_ADDRESS.match(app):
        raise BadAddress(
            tr(
                "The app's address must begin with http:// or https:// and a host, and {app} does not.",
                app=app,
            )
        )
    address = urlsplit(app)
    host = address.netloc.rpartition("@")[2]
    name = page.removesuffix(".ipynb").removesuffix(".html")
    kind = ".html" if address.path.endswith(".html") else ".ipynb"
    place = f"{name}{kind}#{fragment.removeprefix('#')}".removesuffix("#")
    if _BINDER_LAUNCH.search(address.path):
        query = f"urlpath={quote(PAGES_UNDER_JUPYTER + place, safe='')}"
        return urlunsplit((address.scheme, host, address.path, query, ""))
    folder = address.path.rpartition("/")[0] if address.path.endswith(kind) else address.path
    return f"{address.scheme}://{host}{folder.rstrip('/')}/{place}"


def _for_any_user(path: str) -> str:
    """On a JupyterHub, the address that takes each reader to a server of their own."""
    own = os.environ.get("JUPYTERHUB_SERVICE_PREFIX")
    if own and path.startswith(own):
        return f"{os.environ.get('JUPYTERHUB_BASE_URL', '/')}hub/user-redirect/{path.removeprefix(own)}"
    return path


def _binder_launch() -> str:
    host = os.environ.get("BINDER_LAUNCH_HOST")
    # The request names a branch, and so follows later releases; the persistent one names a commit.
    request = os.environ.get("BINDER_REQUEST") or os.environ.get("BINDER_PERSISTENT_REQUEST")
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if host and request else ""
