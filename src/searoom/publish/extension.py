"""The same app under a Jupyter server, as on Binder. jupyter_config.json switches it on."""

from pkgutil import resolve_name

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

from searoom.book.notebooks import RULEBOOK
from searoom.files.address import PAGES_UNDER_JUPYTER
from searoom.publish.server.connection import PromptConnection
from searoom.publish.server.handlers import ROOMS, routes
from searoom.publish.server.live import voila_options

# Open pages. A Jupyter server has one reader, and on Binder 2 GB.
_LIMIT = 10


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    options = voila_options(RULEBOOK)
    settings = server.web_app.settings
    settings["searoom_home"] = server.base_url + PAGES_UNDER_JUPYTER
    # JupyterLab and Notebook put this in their page, where a widget finds the app for its links.
    settings.setdefault("page_config_data", {})["searoomHome"] = settings["searoom_home"]
    settings.setdefault("searoom_limit", _LIMIT)
    if settings["kernel_websocket_connection_class"] is ZMQChannelsWebsocketConnection:
        settings["kernel_websocket_connection_class"] = PromptConnection
    # Extensions load in the order of their names, so these routes come before Voila's own.
    everywhere = server.ip in ("", "*", "0.0.0.0", "::")
    rooms = resolve_name(ROOMS)(None, server.base_url, everywhere=everywhere, remedy="--ip 0.0.0.0")
    ours = rooms.routes(PAGES_UNDER_JUPYTER) + routes(server.base_url, PAGES_UNDER_JUPYTER, RULEBOOK, options)
    server.web_app.add_handlers(".*$", ours)  # type: ignore[no-untyped-call]
