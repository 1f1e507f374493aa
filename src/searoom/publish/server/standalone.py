"""`searoom serve`: Voila, answering for our pages and nothing else."""

import asyncio
import errno
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from tornado.web import Finish
from voila.app import Voila
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from searoom.book.notebooks import RULEBOOK, page_names
from searoom.book.own_pages import own_pages
from searoom.core.language import language, language_folder, speaking, tr
from searoom.core.refusal import Refusal
from searoom.publish.server.connection import PromptConnection
from searoom.publish.server.front_end import compressed_script
from searoom.publish.server.handlers import ROOMS, Route, routes
from searoom.publish.server.live import Notebooks, voila_options
from searoom.rooms.seating import SetTable

_PAGES = "(?:voila/render/)?"
_HEAD_START_SECONDS = 4
_EVERY_ADDRESS = ("0.0.0.0", "::", "")


class CannotServe(Refusal, OSError):
    """Its text tells the user why, and what to try."""


def serve(
    host: str = "127.0.0.1",
    port: int = 8866,
    browser: bool = True,
    waiting: int = 1,
    folder: Path = RULEBOOK,
    limit: int = 30,
    rooms: Path | None = None,
    room: SetTable | None = None,
) -> None:
    """Serve until interrupted, with `waiting` kernels kept ready for each page. Port 0 is any free one.

    `limit` is the most pages that may be open at once. Rooms are kept in `rooms`, and `room` opens one.
    """
    sockets = _bind(host, port)
    port, everywhere = sockets[0].getsockname()[1], host in _EVERY_ADDRESS
    home = _origin("127.0.0.1" if everywhere else host, port)
    remedy = "searoom serve --host 0.0.0.0"
    served = resolve_name(ROOMS)(rooms, "/", everywhere=everywhere, remedy=remedy, book="/")
    opened = served.announce(room, home) if room else None
    options = voila_options(folder)
    options.VoilaConfiguration.update(preheat_kernel=waiting > 0, default_pool_size=waiting)
    # Voila would heat every page at once; _heat takes them in turn.
    options.VoilaKernelManager.preheat_denylist = [".*"]
    # A new kernel would take a core from the page that has just taken the last.
    options.VoilaKernelManager.fill_delay = 2
    options.KernelRestarter.time_to_dead = 1.0
    app = _Searoom(
        config=options,
        sockets=sockets,
        limit=limit,
        room_routes=served.routes(_PAGES),
        opened=opened,
        ip=host,
        port=port,
        open_browser=browser,
        root_dir=str(folder),
        log_level=logging.ERROR,
        config_file_paths=[],
        kernel_websocket_connection_class=PromptConnection,
    )
    for name in ("tornado.access", "tornado.general", "traitlets"):
        logging.getLogger(name).setLevel(logging.ERROR)
    app.initialize([])
    app.start()


class _Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def pre_get(self) -> None:
        await super().pre_get()
        if self.connection is None:  # The page has hung up meanwhile, which Jupyter does not expect.
            raise Finish

    def write_error(self, status_code: int, **kwargs: object) -> None:
        """Pages left open over a restart ask for kernels that have gone. Jupyter's error page is not here."""
        self.finish()


class _Searoom(Voila):  # type: ignore[misc]
    def __init__(
        self,
        sockets: list[socket.socket],
        limit: int,
        room_routes: list[Route],
        opened: tuple[str, str] | None,
        **options: object,
    ) -> None:
        """`opened` is a room's announcement, and its host's address."""
        super().__init__(**options)
        self._sockets, self._room_routes, self._opened = sockets, room_routes, opened
        self._heated: set[str] = set()
        self.tornado_settings = {"searoom_home": "/", "searoom_expect": self._expect, "searoom_limit": limit}

    def init_handlers(self) -> list[Route]:
        """Of Voila's own routes only the kernel's stay: the rest list and fetch files."""
        kernel = [route for route in super().init_handlers() if route[0].startswith("/api/kernels/")]
        kernel = [(path, _Channels if to is VoilaKernelWebsocketHandler else to) for path, to in kernel]
        return kernel + self._room_routes + routes("/", _PAGES, Path(self.root_dir), self.config)

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self._sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(compressed_script)
        self._expect(language())
        address = _address("127.0.0.1" if self.ip in _EVERY_ADDRESS else self.ip, self.port)
        print(tr("Searoom is open at {address}", address=address), flush=True)
        if self.ip in _EVERY_ADDRESS:
            named = _address(socket.gethostname(), self.port)
            print(tr("Others on your network can try {address}", address=named), flush=True)
        if self._opened:
            announcement, address = self._opened
            print(announcement, flush=True)
        print(tr("Press Ctrl+C to stop."), file=sys.stderr)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.stop()

    def _expect(self, code: str) -> None:
        """Keep kernels waiting for a language, from when it is first wanted."""
        if self.voila_configuration.preheat_kernel and code not in self._heated:
            # A reader's own page is starting, and comes first.
            self.ioloop.call_later(_HEAD_START_SECONDS if self._heated else 0, self._heat, code)
            self._heated.add(code)

    async def _heat(self, code: str) -> None:
        self.contents_manager = Notebooks(Path(self.root_dir))
        with speaking(code):
            folder = language_folder()
        # A club's page is left cold, so that its author sees each change.
        for name in (name for name in page_names(Path(self.root_dir)) if name not in own_pages()):
            self.kernel_manager.fill_if_needed(delay=0, notebook_name=f"{folder}{name}.ipynb")
            await asyncio.sleep(2)


def _bind(host: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, host)
    except (OSError, OverflowError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = tr(
                "Port {port} is taken. Searoom may be running already; if not, try --port {next}.",
                port=port,
                next=port + 1,
            )
            raise CannotServe(advice) from error
        reason = getattr(error, "strerror", None) or error
        raise CannotServe(
            tr("Cannot serve on {host}, port {port}: {reason}.", host=host, port=port, reason=str(reason))
        ) from error


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _address(host: str, port: int) -> str:
    return f"{_origin(host, port)}/{language_folder()}"
