"""The kernels that our pages have started: how many there may be, and when each ends. No other is touched."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

from tornado.ioloop import PeriodicCallback

# A page says farewell as it closes. Culling is for those that could not, such as a tablet put to sleep.
CULL_AFTER = timedelta(minutes=5)
CULL_WHEN_FULL_AFTER = timedelta(minutes=1)


class OpenPages:
    def __init__(self, manager: Any, limit: int) -> None:
        self._manager, self.limit = manager, limit
        # Each kernel's lock is held while it runs its page's cells.
        self._kernels: dict[str, asyncio.Lock] = {}
        self._loading: set[asyncio.Lock] = set()
        self._culler = PeriodicCallback(self.cull, timedelta(minutes=1))

    def __contains__(self, kernel: str) -> bool:
        return kernel in self._kernels and kernel in self._manager

    @property
    def full(self) -> bool:
        running = {lock for kernel, lock in self._kernels.items() if kernel in self}
        return len(running | self._loading) >= self.limit

    @contextmanager
    def loading(self) -> Iterator[asyncio.Lock]:
        """A page counts from its request on, before it has a kernel."""
        self._loading.add(lock := asyncio.Lock())
        try:
            yield lock
        finally:
            self._loading.remove(lock)

    def add(self, kernel: str, lock: asyncio.Lock) -> None:
        self._kernels[kernel] = lock
        # One that has long been waiting must not be culled before its reader connects.
        self._manager.get_kernel(kernel).last_activity = datetime.now(UTC)
        if not self._culler.is_running():
            self._culler.start()

    async def dismiss(self, kernel: str) -> None:
        """Shut a kernel down, once, and not while Voila is still waiting on it."""
        async with self._kernels.get(kernel, asyncio.Lock()):
            # Its place is free at once: its process is gone well before the manager has tidied up.
            if self._kernels.pop(kernel, None) and kernel in self._manager:
                await self._manager.shutdown_kernel(kernel, now=True)

    async def cull(self, after: timedelta = CULL_AFTER) -> None:
        for kernel, lock in list(self._kernels.items()):
            if not lock.locked() and (kernel not in self or self._abandoned(kernel, after)):
                await self.dismiss(kernel)

    def _abandoned(self, kernel: str, after: timedelta) -> bool:
        idle = datetime.now(UTC) - self._manager.get_kernel(kernel).last_activity
        return bool(idle > after and not self._manager.kernel_model(kernel)["connections"])
