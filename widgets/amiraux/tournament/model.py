"""What the desk shows: the tournament, the open tab, and any question that is half answered."""

from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.tournament.columns import Layout
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.merging import Answers
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament, TournamentTable
from searoom.games.amiraux.tournament.sheet import SheetRow
from searoom.games.amiraux.tournament.versions import history_of, recorded
from searoom.lessons.readiness import Readiness
from searoom.widgets.toolkit.browser_link import Browser

TABS = ("teams", "ready", "draw", *SLOTS, "results")
PUBLIC = "public"
Topic = Literal["ship", "sinker", "lock", "chain-shot", "pact", "fight", "fought", "blast", "unfought"]


@dataclass(frozen=True)
class Question:
    """The card that slides up over a table, on the way to an entry."""

    asks: Topic
    ships: tuple[str, ...]
    points: int = 0
    powers: tuple[Power | None, ...] = (None, None)
    faces: tuple[int, ...] = ()


class Confirmation(NamedTuple):
    """What the organiser is asked before it is done."""

    about: Literal["clear", "abandon", "remove", "copy", "game", "move"]
    name: str = ""
    """A slot, a team or a file."""
    copy: Tournament = Tournament()
    answers: Answers = MappingProxyType({})
    binned: str = ""
    """Where in the bin it comes from."""


@dataclass(frozen=True)
class Intake:
    """A list of teams as it is understood so far. Nothing of it has been added."""

    source: str | bytes
    file: str = ""
    encoding: str = ""
    separator: str = ""
    rows: tuple[SheetRow, ...] = ()
    layout: Layout = Layout(0, ())  # noqa: RUF009
    trouble: str = ""
    """Why there are no rows."""


class News(NamedTuple):
    """What the organiser has just done, outside a game."""

    words: str
    before: Tournament | None = None
    unmoved: Tournament | None = None
    """How things would stand if no team had been moved to another slot."""
    whole: bool = False
    """Whether another tournament took the place of the one before."""


class UndoneEntry(NamedTuple):
    slot: str
    entry: Entry
    words: str


@dataclass(frozen=True)
class DeskModel:
    browser: Browser
    """Where an action reads the time, moves the keyboard and sends a file."""
    tournament: Tournament = field(default_factory=Tournament)
    tab: str = "teams"
    """One of TABS, or else PUBLIC."""
    typed: str = ""
    intake: Intake | None = None
    question: Question | None = None
    decision: Confirmation | None = None
    news: News | None = None
    undone: tuple[UndoneEntry, ...] = ()
    """What Undo has taken back since the last change, with the latest last."""
    talk_ends: float = 0
    """In the public view: when the talk timer reaches zero, in seconds since 1970."""
    sent: Readiness | None = None
    """A player's result whose link led here."""

    @property
    def table(self) -> TournamentTable | None:
        return next((table for table in self.tournament.tables if table.slot == self.tab), None)

    def at_rest(self, tournament: Tournament | None = None, tab: str = "") -> "DeskModel":
        """With no question open and no news. A list of teams that is on its way in stays."""
        undone = () if tournament else self.undone
        kept = tournament or self.tournament
        return DeskModel(self.browser, kept, tab or self.tab, self.typed, self.intake, undone=undone)

    def after(self, changed: Tournament, tab: str = "") -> "DeskModel":
        """At rest after a change made at this desk, which a merge will carry to the other copies."""
        return self.at_rest(recorded(changed, history_of(self.tournament)), tab)
