"""The reader's browser as a panel sees it: what it said on arrival, and what it can be asked to do."""

import mimetypes
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote

from searoom.files.address import share_link

_LONGEST_QUERY = 2000  # A hub quotes it again at each redirection, and proxies take 8 KB.

Job = Callable[[], None]


def file_name(title: str, extension: str) -> str:
    """A name for a download, from whatever the reader called the thing."""
    return ("-".join(re.findall(r"\w+", title.lower()))[:60] or "searoom") + extension


def on_this_computer(link: str) -> bool:
    """Whether it is of no use to anyone else."""
    return re.match(r"https?://(localhost|127[.\d]+|\[::1\])[:/]", link) is not None


class Browser:
    """Requests wait here and go out with the panel's next answer. Each is done in browser/effects.js."""

    def __init__(self) -> None:
        self.is_open = False
        self.address = ""
        """The page's. In a notebook it is the app's on the same server, or empty if there is none."""
        self.anchor = ""
        """The id of the panel's place on one of the book's pages."""
        self.now = 0.0
        """The reader's own clock at their last action, in seconds since 1970."""
        self.writing: dict[str, str | None] = {}
        """What the next answer will store."""
        self.questions: dict[str, str] = {}
        """For some of those keys: what to ask before going on without it, if there is no room for it."""
        self.parsed: dict[str, tuple[str | None, Any]] = {}
        """Each key's last text with its value, for `Store`."""
        self.awaiting: list[Job] = []
        """Jobs for which the browser has been asked for everything."""
        self._jobs: list[Job] = []
        self._mirror: dict[str, str | None] = {}
        self._effects: list[dict[str, object]] = []
        self._buffers: list[bytes] = []

    def held(self, key: str) -> str | None:
        """What the browser has under a key of the panel's `stores`, counting what is on its way."""
        return self.writing.get(key, self._mirror.get(key))

    def holding(self, prefix: str) -> dict[str, str]:
        """The same, for every key that begins so."""
        both = self._mirror | self.writing
        return {key: text for key, text in both.items() if text is not None and key.startswith(prefix)}

    def heard(self, stored: Mapping[str, str | None], *, afresh: bool = False) -> None:
        """The browser has said what it holds."""
        self._mirror = {**({} if afresh else self._mirror), **stored}

    def with_everything(self, job: Job) -> None:
        """Run `job` once `holding` has all that Searoom stores. The panel hears of whatever it writes."""
        self._jobs.append(job)
        self._ask("everything")

    def store(self, key: str, text: str | None) -> None:
        """None removes it. If another tab has written there unheard, the panel hears that instead."""
        self.writing[key] = text

    def download(self, name: str, content: bytes | str) -> None:
        self._buffers.append(content.encode() if isinstance(content, str) else content)
        self._ask("download", name=name, type=mimetypes.guess_type(name)[0] or "application/octet-stream")

    def go(self, address: str) -> None:
        self._ask("go", address=address)

    def post(self, address: str, **fields: str) -> None:
        """Leave the page by sending a form to the app's server."""
        self._ask("post", address=address, fields=fields)

    def set_fragment(self, text: str) -> None:
        """Change what follows `#` in the address bar, without loading anything."""
        self._ask("fragment", text=text)

    def push_fragment(self, text: str) -> None:
        """As `set_fragment`, but Back returns to where the reader was, which the panel hears in `linked`."""
        self._ask("fragment", text=text, push=True)

    def print(self) -> None:
        self._ask("print")

    def tell(self, text: str) -> None:
        """Show a passing message."""
        self._ask("tell", text=text)

    def focus(self, selector: str) -> None:
        """Bring part of the panel into view, and give it the keyboard."""
        self._ask("focus", selector=selector)

    def reveal(self, selector: str) -> None:
        """Bring part of the panel into view, and leave the keyboard where it is."""
        self._ask("reveal", selector=selector)

    def link(self, page: str, fragment: str) -> str:
        """An address that can be sent to a friend."""
        link = share_link(page, fragment, self.address)
        start, _, place = link.partition("#")
        # A JupyterHub's login form loses a fragment. The page's address.js puts this one back.
        if "/hub/user-redirect/" in start and 0 < len(place) <= _LONGEST_QUERY:
            return f"{start}?place={quote(place, safe='')}"
        return link

    def take(self) -> tuple[list[dict[str, object]], list[bytes]]:
        """The requests, to be sent."""
        for key, text in self.writing.items():
            if text != (over := self._mirror.get(key)):
                self._ask("store", key=key, text=text, over=over, question=self.questions.get(key))
        taken = self._effects, self._buffers
        self.heard(self.writing)
        self.awaiting += self._jobs
        self.drop()
        return taken

    def drop(self) -> None:
        """Forget the requests of a step that failed, or was only a preview."""
        self._effects, self._buffers, self._jobs, self.writing, self.questions = [], [], [], {}, {}

    def _ask(self, kind: str, **details: object) -> None:
        self._effects.append({"kind": kind, **details})
