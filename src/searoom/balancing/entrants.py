"""What is in the race: levers, and the boards that each has tried."""

from dataclasses import dataclass, field

from searoom.balancing.judging import Finding
from searoom.balancing.levers import SHIP_LEVERS, Lever
from searoom.core.game import State
from searoom.editing.setup import Change
from searoom.play.fairness import Report

LEAST_GAIN = 0.06
"""A change that moves a share by less is taken to do nothing."""


@dataclass(eq=False)
class Candidate:
    """A board, the changes that made it, and its games."""

    report: Report
    changes: tuple[Change[State], ...] = ()
    levers: tuple[Lever, ...] = ()
    finding: Finding | None = None
    entrant: "Entrant | None" = None

    @property
    def gain(self) -> float:
        """How far its last change moved its seat's share the way that was meant."""
        assert self.entrant
        _, seat, way, _ = self.levers[-1]
        return (self.report.shares[seat] - self.entrant.base.report.shares[seat]) * way


@dataclass(eq=False)
class Entrant:
    """A lever in the race."""

    base: Candidate
    lever: Lever
    sizes: list[Change[State]]
    """Those not yet ruled out."""
    tried: list[Candidate] = field(default_factory=list)
    current: Candidate | None = None

    @property
    def next_size(self) -> Change[State]:
        """The largest goes first, to rule out a useless lever soonest. But a start can go too far."""
        return self.sizes[len(self.sizes) // 2 if self.tried or self.lever.kind == "start" else -1]

    def settle(self, finding: Finding) -> None:
        """Bisects."""
        assert self.current
        self.current.finding, at = finding, self.sizes.index(self.current.changes[-1])
        self.sizes = self.sizes[at + 1 :] if finding == "too little" else self.sizes[:at]
        if finding == "too little" and self.lever.kind == "start" and self.current.gain < LEAST_GAIN:
            self.sizes = []
        self.current = None


def sizes_after(lever: Lever, base: Candidate) -> list[Change[State]]:
    """Those whose sentence would not speak of the same thing as an earlier one."""
    spoken_of: set[str] = set()
    for earlier, change in zip(base.levers, base.changes, strict=True):
        if lever.kind == earlier.kind and (lever.seat == earlier.seat or lever.kind == "turns"):
            return []
        if {lever.kind, earlier.kind} <= SHIP_LEVERS:
            spoken_of.update(change.ships)
    return [change for change in lever.changes if spoken_of.isdisjoint(change.ships)]
