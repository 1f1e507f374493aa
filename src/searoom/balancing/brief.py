"""What the designer asks of the balancer: the odds to aim for, and what must not change."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from searoom.core.language import listed, percent, tr, trn
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario

PARTS = ("starts", "turns", "objectives")
"""What can be locked, besides a fleet. The land and the table never change."""
LEAST_SHARE = 0.1
MOST_GAMES = 3000


class Brief(NamedTuple):
    target: tuple[float, ...]
    """Each seat's share of the decided games."""
    locked: frozenset[int | str] = frozenset()
    """Fleets by index, and any of `PARTS`."""

    @property
    def even(self) -> bool:
        return max(self.target) - min(self.target) < 0.001


def read_brief(scenario: Scenario, odds: Sequence[float] | None, lock: Collection[str]) -> Brief:
    names = [fleet.name for fleet in scenario.state.fleets]
    choices: list[tuple[str, int | str]] = [(name, i) for i, name in enumerate(names)]
    choices += [(part, part) for part in PARTS]
    locked: set[int | str] = set()
    for typed in [lock] if isinstance(lock, str) else lock:
        if not (found := {it for name, it in choices if name.casefold() == typed.strip().casefold()}):
            raise Refusal(
                tr(
                    "“{name}” cannot be locked. Choose {choices}. The land and the table never change.",
                    name=typed,
                    choices=listed((name for name, _ in choices), either=True),
                )
            )
        locked |= found
    return Brief(_shares([1] * len(names) if odds is None else odds, len(names)), frozenset(locked))


def _shares(odds: Sequence[float], fleets: int) -> tuple[float, ...]:
    if len(odds) != fleets:
        raise Refusal(
            trn(
                "The odds need a number for each fleet, and this board has {count} fleet.",
                "The odds need a number for each fleet, and this board has {count} fleets.",
                fleets,
            )
        )
    if not all(0 < each < float("inf") for each in odds) or min(odds) / sum(odds) < LEAST_SHARE - 1e-9:
        raise Refusal(tr("The odds must give every fleet at least {least}.", least=percent(LEAST_SHARE)))
    return tuple(each / sum(odds) for each in odds)
