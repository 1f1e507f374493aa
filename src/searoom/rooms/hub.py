"""One server's rooms while they run: each message is checked, then stored, and only then is anybody told."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.rooms import classroom, limits, steward  # noqa: F401 - they register the messages and jobs.
from searoom.rooms.limits import Rate
from searoom.rooms.log import Log
from searoom.rooms.room import SERVER, Close, Message, Open, Room, Wake, greeting, next_job

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowel, a code spells no word, and no letter is taken for a digit."""
CODE_LENGTH = 6

_RETRY_SECONDS = 5
_WAKE_AFTER_SECONDS = 2
_KEPT_LOADED_SECONDS = 900
_THINKER = ThreadPoolExecutor(1, "captain")

log = logging.getLogger("searoom")


class Page(Protocol):
    """One open page of a room."""

    member: str

    def refresh(self) -> None: ...


class LiveRoom:
    def __init__(self, room: Room, log: Log, clock: Callable[[], float]) -> None:
        self.room, self.clock = room, clock
        self.pages: list[Page] = []
        self.visited = clock()
        self._log = log
        self._changes, self._connections = Rate(*limits.CHANGES), Rate(*limits.CONNECTIONS)
        self._behind: dict[Page, None] = {}
        self._news = asyncio.Event()
        self._running: asyncio.Task[None] | None = None
        self._thoughts: dict[Hashable, asyncio.Future[Message]] = {}

    def post(self, message: Message, by: str = SERVER, receipt: str = "") -> Room:
        """Raises a Refusal, and then nothing has changed."""
        now = self.clock()
        if by != SERVER and not self._changes.allows(by, now):
            raise Refusal(tr("That is too much at once. Wait a few seconds, and try again."))
        room = self.room.after(message, by, now, receipt)
        self._log.append(room, message, by, receipt)
        self.room = room
        self._tell([page for page in self.pages if message.concerns(room, by, page.member)])
        return room

    def attach(self, page: Page) -> None:
        if len(self.pages) >= limits.MOST_DEVICES:
            raise Refusal(tr("This room is full: it is open on {most} pages.", most=limits.MOST_DEVICES))
        if not self._connections.allows(
            page.member if page.member in self.room.members else "", self.clock()
        ):
            raise Refusal(tr("That is too much at once. Wait a few seconds, and try again."))
        with suppress(Refusal):
            if not self.pages and self.clock() - self.room.used > _WAKE_AFTER_SECONDS:
                self.post(Wake())
            if hello := greeting(self.room.activity, page.member):
                self.post(hello, page.member)
        self.pages.append(page)
        self._count_heads()
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())

    def detach(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)
            self._behind.pop(page, None)
            self._count_heads()

    def remind(self, page: Page) -> None:
        """Refresh one page in its turn, as when its animation is over."""
        self._tell([page] if page in self.pages else [])

    def _count_heads(self) -> None:
        present, before = frozenset(page.member for page in self.pages), self.room
        self.room, self.visited = replace(before, present=present), self.clock()
        self._tell([] if (present ^ before.present).isdisjoint(before.members) else self.pages)

    def _tell(self, pages: list[Page]) -> None:
        self._behind |= dict.fromkeys(pages)
        self._news.set()

    async def _run(self) -> None:
        """For as long as a page is open. Pages come first, so that no captain takes time from them."""
        while self.pages:
            self._news.clear()
            try:
                if self._behind:
                    page = next(iter(self._behind))
                    del self._behind[page]
                    page.refresh()
                    await asyncio.sleep(0)
                    continue
                wait = self._work()
            except Exception:
                log.exception("A room's own step failed, and will be tried again.")
                self._thoughts, wait = {}, _RETRY_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._news.wait()

    def _work(self) -> float | None:
        """Begin the next job, or finish it. Returns the seconds until it is worth looking again."""
        job = None if self.room.closed else next_job(self.room.activity)
        if job is None:
            return None
        if (thought := self._thoughts.get(job.key)) is None:
            thought = asyncio.wrap_future(_THINKER.submit(job.make))
            thought.add_done_callback(lambda _: self._news.set())
            self._thoughts = {job.key: thought}
        if not thought.done():
            return None
        if (wait := job.due - self.clock()) > 0:
            return wait
        self._thoughts = {}
        self.post(thought.result())
        return 0


class Hub:
    """A room is replayed from the log when it is first asked for."""

    def __init__(self, log: Log, clock: Callable[[], float] = time.time) -> None:
        self.log, self.clock = log, clock
        self.loaded: dict[str, LiveRoom] = {}

    def open(self, activity: Message) -> LiveRoom:
        """A new room, with the message that sets up its first activity. Raises a Refusal."""
        codes = self.sweep()
        if len(codes) >= limits.MOST_ROOMS:
            raise Refusal(
                tr("This server already has {most} rooms, which is its limit.", most=limits.MOST_ROOMS)
            )
        while (code := "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))) in codes:
            pass
        opening = Open(host_key=secrets.token_urlsafe(16))
        empty = Room(code).after(opening, SERVER, self.clock())
        room = empty.after(activity, SERVER, self.clock())
        self.log.append(empty, opening, SERVER)
        self.log.append(room, activity, SERVER)
        return self.loaded.setdefault(code, LiveRoom(room, self.log, self.clock))

    def find(self, code: str) -> LiveRoom | None:
        """None if there is no such room, or it has expired or been closed."""
        if code not in self.loaded and self.log.has(code):
            self.loaded[code] = LiveRoom(self.log.replay(code), self.log, self.clock)
        live = self.loaded.get(code)
        if live is None or live.room.closed or (live.room.expires < self.clock() and not live.pages):
            return None
        live.visited = self.clock()
        return live

    def sweep(self) -> set[str]:
        """Delete closed and idle rooms, and unload empty ones. Returns the codes that are left."""
        now, used = self.clock(), self.log.last_used()
        for code, live in list(self.loaded.items()):
            if not live.pages and (live.room.closed or now - live.visited > _KEPT_LOADED_SECONDS):
                del self.loaded[code]
        idle = {code for code, last in used.items() if now - last > limits.IDLE_DAYS * 86_400}
        gone = idle.union(self.log.having(Close())).difference(self.loaded)
        for code in gone:
            self.log.delete(code)
        return set(used) - gone
