"""What the desk shows: the tournament, the open tab, and any question that is half answered."""

from dataclasses import dataclass, field
from typing import Literal

from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.tournament.seating import SLOTS, Table, Tournament
from searoom.widgets.browser_link import Browser

TABS = {"teams": "Teams", "draw": "Draw", **{slot: slot for slot in SLOTS}, "results": "Results"}
Topic = Literal["ship", "sinker", "lock", "chain-shot", "pact", "fight", "fought", "blast"]


@dataclass(frozen=True)
class Question:
    """The card that slides up over a table, on the way to an entry."""

    asks: Topic
    ships: tuple[str, ...]
    points: int = 0
    powers: tuple[Power | None, ...] = (None, None)
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class DeskModel:
    browser: Browser
    """Where an action reads the time, moves the keyboard and sends a file."""
    tournament: Tournament = field(default_factory=Tournament)
    tab: str = "teams"
    """One of TABS."""
    question: Question | None = None
    news: str = ""
    """What the organiser has just done, outside a game."""
    before: Tournament | None = None
    """How things stood until then."""
    unreadable: tuple[str, str] | None = None
    """What the browser held that could not be opened, and why."""

    @property
    def table(self) -> Table | None:
        return next((table for table in self.tournament.tables if table.slot == self.tab), None)
