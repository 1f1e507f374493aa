"""What one server allows. docs/rooms.md states each of them."""

from collections import deque

MOST_ROOMS = 200
MOST_MEMBERS = 40
MOST_DEVICES = 64
"""Open pages of one room, onlookers' and big screens included."""
MOST_DEVICES_EACH = 4
LONGEST_NAME = 24
MOST_ENTRIES = 30_000
"""In one room's log."""
MOST_MESSAGE_BYTES = 16_384
IDLE_DAYS = 7

MESSAGES = 600, 10
"""So many in so many seconds, from one page."""
CHANGES = 120, 10
"""Those that are stored, from one player."""
CONNECTIONS = 120, 60
"""From one player, or from all of a room's onlookers together."""
WRONG_CODES = 20, 60
OPENINGS = 30, 3600
"""These two are for each network address."""


class Rate:
    """Allows `most` events in any `seconds`, for each key."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: dict[str, deque[float]] = {}

    def spent(self, key: str, now: float) -> bool:
        times = self._times.get(key, deque())
        return len(times) == self._most and now - times[0] < self._seconds

    def count(self, key: str, now: float) -> None:
        if key not in self._times:
            self._times = {k: times for k, times in self._times.items() if now - times[-1] < self._seconds}
        self._times.setdefault(key, deque(maxlen=self._most)).append(now)

    def allows(self, key: str, now: float) -> bool:
        """An event that is allowed is counted."""
        if self.spent(key, now):
            return False
        self.count(key, now)
        return True
