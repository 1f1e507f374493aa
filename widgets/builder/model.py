"""Everything that the builder's page shows at one moment, and the ways to move about in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from searoom.core.events import Event
from searoom.core.game import State, changed
from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editing.history import History
from searoom.editing.review import Review
from searoom.editing.selection import fleet_of, indexes_in
from searoom.editing.setup import Pieces
from searoom.editing.terrain import Terrain
from searoom.files.scenario import Scenario
from searoom.play.fairness import Report

Tab = Literal["edit", "fleets", "table", "check", "share", "print"]
Tool = Literal["select", "draw", "coast", "ruler"]


class PlaytestRun(NamedTuple):
    """A playtest, and the board as it was when it began."""

    scenario: Scenario
    report: Report
    running: bool = True
    failed: bool = False
    typical: str = ""
    """Once it is over, the packed record of a game to watch."""


@dataclass(frozen=True)
class Design:
    history: History | None = None
    review: Review = field(default_factory=Review)
    key: str = ""
    """Where the browser keeps this board. A shipped or linked one has no key until it is changed."""
    fragment: str = ""
    """What follows `#` in the address while this board shows."""
    touched: bool = False
    """Whether this tab has changed the board, and so has work of its own to protect."""
    stored: Mapping[str, str] = field(default_factory=dict)
    """What the browser holds, as far as this tab knows."""

    browsing: bool = True
    """Whether the gallery is showing in place of the board."""
    game: str = ""
    """Whose boards the gallery offers, if not the first game's."""
    problems: tuple[str, ...] = ()

    tab: Tab = "edit"
    tool: Tool = "select"
    picked: Pieces = ()
    several: bool = False
    """Whether a tap adds to the selection, as Shift does."""
    closeup: Box | None = None
    """The view while an island's points are edited."""
    point: int | None = None
    sketch: Outline = ()
    """The corners of an outline being tapped out, or the ruler's ends."""
    pen: Point | None = None
    """Where the next corner goes, when an outline is drawn by keyboard."""
    snap: bool = False
    overlays: frozenset[str] = frozenset()
    dragging: Scenario | None = None
    """In a preview, the board as the drop would leave it."""

    rolled: tuple[Event, ...] = ()
    unrolled: Terrain | None = None
    """The land before the last roll, for as long as that roll is the last change to the table."""
    fleet: int | None = None
    """The fleet whose roster is open."""
    paper: str = "a4"
    playtest: PlaytestRun | None = None

    @property
    def edits(self) -> History:
        if self.history is None:
            raise Refusal(tr("Open a board first."))
        return self.history

    @property
    def scenario(self) -> Scenario:
        return self.edits.present

    @property
    def state(self) -> State:
        return self.scenario.state

    @property
    def land(self) -> int | None:
        """The piece of land that is selected, if nothing else is."""
        lands = indexes_in(self.picked, "land")
        return lands[0] if lands and len(self.picked) == 1 else None

    def but(self, **changes: object) -> "Design":
        return changed(self, **changes)

    def picking(self, *pieces: str) -> "Design":
        if pieces == self.picked:
            return self
        return self.but(picked=pieces, closeup=None, point=None, several=self.several and bool(pieces))


def show_tab(model: Design, tab: Tab) -> Design:
    return model.but(tab=tab, fleet=None)


def use_tool(model: Design, tool: Tool) -> Design:
    """Asking for the tool in hand puts it down."""
    if tool in ("select", model.tool):
        return model.but(tool="select", sketch=())
    width, height = model.state.table
    ends = ((width / 3, height / 2), (width * 2 / 3, height / 2)) if tool == "ruler" else ()
    return model.picking().but(tool=tool, sketch=ends, pen=None, tab="edit")


def selecting(model: Design, *pieces: str) -> Design:
    return use_tool(model, "select").picking(*pieces).but(tab="edit")


def select_fleet(model: Design, fleet: int) -> Design:
    return selecting(model, *fleet_of(model.scenario, fleet))
