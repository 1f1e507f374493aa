"""What the app answers, under `searoom serve` and under a Jupyter server alike."""

import mimetypes
import re
from asyncio import Lock
from datetime import datetime
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, RequestHandler, authenticated
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler
from voila.paths import collect_template_paths
from voila.static_file_handler import MultiStaticFileHandler
from voila.utils import get_voila_labextensions_path

from searoom.book.companions import companions
from searoom.book.notebooks import page_names
from searoom.book.pages import APP
from searoom.core.language import ENGLISH, language_folder, languages, speaking, tr
from searoom.publish.server.choice import wanted_language
from searoom.publish.server.front_end import compressed_script, joined_script, voila_folders
from searoom.publish.server.live import Notebooks
from searoom.publish.server.open_pages import CULL_WHEN_FULL_AFTER, OpenPages

Route = tuple[str, type[RequestHandler], dict[str, object]]

ROOMS = "searoom.widgets.room.serving:RoomServer"
"""It shows panels, so it is of a higher layer, and is found by name."""

_KERNEL_ID = re.compile(r'"kernelId": "([\w-]+)"')


def routes(base: str, pages: str, folder: Path, options: Config) -> list[Route]:
    """`base` is the server's prefix, and `pages` a pattern for where the pages are beneath it."""
    base = re.escape(base)
    pages += f"(?:({'|'.join(languages()[1:]) or '(?!)'})(?:/|$))?"
    page = {
        "folder": folder,
        "config": options,
        "template_paths": collect_template_paths(["voila"], "searoom", prune=True),
        "voila_configuration": VoilaConfiguration(config=options),
    }
    return [
        (rf"{base}voila/static/joined\.js", JoinedScriptHandler, {}),
        (rf"{base}voila/static/(.+)", ScriptHandler, {"paths": voila_folders()}),
        (rf"{base}voila/labextensions/(.+)", ScriptHandler, {"paths": get_voila_labextensions_path()}),
        (rf"{base}searoom/api/shutdown/([\w-]+)", FarewellHandler, {}),
        (rf"{base}{pages}(?:([^/]+)\.ipynb)?", PageHandler, page),
        (rf"{base}{pages}(.+)", CompanionHandler, {"folder": folder}),
    ]


_SITE_ONLY = {"gallery.html": "build", "printables.html": "build"}
"""Pages that only a site has, and the page of the app that offers the same."""


class FriendlyHandler(JupyterHandler):
    @property
    def _open_pages(self) -> OpenPages:
        if "searoom_open_pages" not in self.settings:
            self.settings["searoom_open_pages"] = OpenPages(
                self.kernel_manager, self.settings["searoom_limit"]
            )
        return cast("OpenPages", self.settings["searoom_open_pages"])

    def write_error(self, status_code: int, **kwargs: object) -> None:
        self.set_header("Content-Type", "text/html; charset=utf-8")
        addressed = next((code for code in self.path_args or () if code in languages()), None)
        with speaking(wanted_language(self, addressed)):
            titles = {404: tr("Off the chart"), 503: tr("Searoom is full")}
            title = titles.get(status_code, tr("Something went wrong"))
            home = self.settings["searoom_home"] + language_folder()
            self.finish(
                APP.html(
                    "error.html", "error", title, status=status_code, home=home, limit=self._open_pages.limit
                )
            )

    def sent_elsewhere(self, language: str | None, file: str) -> bool:
        """Send the reader to the same page in their own language, if this is not it."""
        wanted = wanted_language(self, language)
        if wanted == (language or ENGLISH) and not self.request.path.endswith(f"/{language}"):
            return False
        with speaking(wanted):
            self._send_to(quote(file))
        return True

    def _send_to(self, file: str) -> None:
        address = self.settings["searoom_home"] + language_folder() + file
        self.redirect(f"{address}?{self.request.query}".removesuffix("?"))


class PageHandler(FriendlyHandler, VoilaHandler):  # type: ignore[misc]
    """A notebook, rendered by Voila. A reader who leaves while it loads leaves no kernel."""

    def initialize(self, folder: Path, **voila: object) -> None:
        VoilaHandler.initialize(self, **voila)
        self._folder = folder
        self._reader_left = False

    @property
    def contents_manager(self) -> Any:
        return Notebooks(self._folder)

    def on_connection_close(self) -> None:
        self._reader_left = True

    @authenticated
    async def get(self, language: str | None, name: str | None) -> None:
        file, name = f"{name}.ipynb" if name else "", name or "index"
        if name not in page_names(self._folder):
            raise HTTPError(404)
        if self.sent_elsewhere(language, file):
            return
        pages = self._open_pages
        if pages.full:
            await pages.cull(CULL_WHEN_FULL_AFTER)
        if pages.full:
            raise HTTPError(503)
        if expect := self.settings.get("searoom_expect"):
            expect(language or ENGLISH)
        _ = self.xsrf_token  # Reading it sets the cookie that the page's farewell must quote.
        with pages.loading() as lock:
            async with lock:
                kernel = await self._render(f"{language}/{name}.ipynb" if language else f"{name}.ipynb", lock)
        if self._reader_left:
            await pages.dismiss(kernel)

    async def _render(self, path: str, lock: Lock) -> str:
        """Gives the id of the page's kernel."""
        kernel = ""
        async for html in self.get_generator(path):
            if not kernel and (found := _KERNEL_ID.search(html)):
                kernel = found[1]
                self._open_pages.add(kernel, lock)
            if not self._reader_left:
                self.write(html)
                self.flush()
            if "voila_heartbeat()" in html and kernel and not await self._alive(kernel):
                break
        return kernel

    async def _alive(self, kernel: str) -> bool:
        """Voila would wait for ever on a kernel that died as it started."""
        manager: Any = self.kernel_manager
        return kernel in self._open_pages and await manager.get_kernel(kernel).is_alive()


class FarewellHandler(FriendlyHandler):
    @authenticated
    async def post(self, kernel: str) -> None:
        await self._open_pages.dismiss(kernel)
        self.set_status(204)


class CompanionHandler(FriendlyHandler):
    """Made in memory, by name: no address leads to a file of the server's."""

    def initialize(self, folder: Path) -> None:
        self._folder = folder

    @authenticated
    def get(self, language: str | None, name: str) -> None:
        with speaking(language or ENGLISH):
            make = companions(APP, self._folder).get(name)
            page = _SITE_ONLY.get(name) or (name.endswith(".html") and name[:-5])
            if make is None and page in page_names(self._folder):
                # The site's name for a page. The browser keeps the part after "#".
                self._send_to(quote(f"{page}.ipynb"))
                return
            if make is None:
                raise HTTPError(404)
            if name.endswith(".html") and self.sent_elsewhere(language, name):
                return
            self.write(make())
        kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")


class JoinedScriptHandler(RequestHandler):
    """Its address holds its version, so a browser may keep it for good."""

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(compressed_script())
        else:
            self.write(joined_script())


class ScriptHandler(MultiStaticFileHandler):  # type: ignore[misc]
    """The other scripts, which Voila would have the browser fetch afresh for every page."""

    def get_cache_time(self, path: str, modified: datetime | None, mime_type: str) -> int:
        return 24 * 60 * 60
