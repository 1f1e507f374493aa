"""A table's clock. It holds the moment at which time runs out, so it keeps going while the page is shut."""

from dataclasses import dataclass

SLOT_MINUTES = 90


@dataclass(frozen=True)
class Clock:
    left: float = SLOT_MINUTES * 60
    """Seconds, as of the last time that it was stopped."""
    until: float | None = None
    """While it runs: when it reaches zero, in seconds since 1970."""

    @property
    def running(self) -> bool:
        return self.until is not None

    def remaining(self, now: float) -> float:
        return self.left if self.until is None else max(self.until - now, 0)

    def started(self, now: float) -> "Clock":
        return self if self.running else Clock(self.left, now + self.left)

    def stopped(self, now: float) -> "Clock":
        return Clock(self.remaining(now))

    def moved(self, seconds: float, now: float) -> "Clock":
        """With time added or taken away, for a late start or an interruption."""
        clock = Clock(min(max(self.remaining(now) + seconds, 0), 2 * SLOT_MINUTES * 60))
        return clock.started(now) if self.running else clock
