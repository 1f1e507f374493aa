"""Everything that the builder's page shows at one moment, and the ways to move about in it."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from searoom.core.events import Event
from searoom.core.game import State
from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editing.history import History
from searoom.editing.kinds import ShapeKind
from searoom.editing.piece import Piece, Pieces, Scenery
from searoom.editing.review import Review
from searoom.editing.selection import fleet_of, shapes_in
from searoom.editing.terrain import Terrain
from searoom.files.geojson import Map
from searoom.files.scenario import Scenario
from searoom.play.fairness import Report

if TYPE_CHECKING:
    from searoom.balancing.result import Balance

Tab = Literal["edit", "fleets", "scenario", "table", "check", "share", "print"]
Tool = Literal["select", "draw", "coast", "ruler", "map", "picture"]


class Framing(NamedTuple):
    """A map, and the frame on it. All is in the map's own coordinates."""

    chart: Map
    centre: Point
    span: float
    """From the frame's south to its north."""
    view: Box


class Underlay(NamedTuple):
    """A picture that the browser holds under this id."""

    id: str
    box: Box
    strength: float = 0.6


class PlaytestRun(NamedTuple):
    report: Report
    failed: bool = False
    typical: str = ""
    """The packed record of a game to watch."""


class BalanceRun(NamedTuple):
    so_far: "Balance"
    running: bool = True
    failed: bool = False


@dataclass(frozen=True)
class Design:
    history: History | None = None
    review: Review = field(default_factory=Review)
    key: str = ""
    """Its id in the browser. A shipped or linked board has none until it is changed."""
    fragment: str = ""
    """What follows `#` in the address while this board shows."""
    touched: bool = False
    """Whether this tab has changed the board, and so has work of its own to protect."""
    underlay: Underlay | None = None
    replacing: str = ""
    """While the reader is asked whether to replace the builder's file: a digest of what it holds."""

    browsing: bool = True
    """Whether the gallery is showing in place of the board."""
    game: str = ""
    """Whose boards the gallery offers, if not the first game's."""
    problems: tuple[str, ...] = ()

    tab: Tab = "edit"
    tool: Tool = "select"
    selection: Pieces = ()
    several: bool = False
    """Whether a tap adds to the selection, as Shift does."""
    closeup: Box | None = None
    """The view while an island's points are edited."""
    point: int | None = None
    sketch: Outline = ()
    """The corners of an outline being tapped out, or the ruler's ends."""
    pen: Point | None = None
    """Where the next corner goes, when an outline is drawn by keyboard."""
    drawing: ShapeKind = "island"
    """What the outline will be."""
    framing: Framing | None = None
    news: tuple[str, ...] = ()
    """What became of a map or of a shipped board, until the next change."""
    snap: bool = False
    overlays: frozenset[str] = frozenset()
    dragging: Scenario | None = None
    """In a preview, the board as the drop would leave it."""

    rolled: tuple[Event, ...] = ()
    land_before_roll: Terrain | None = None
    """The land before the last roll, for as long as that roll is the last change to the table."""
    fleet: int | None = None
    """The fleet whose roster is open."""
    listed_fleet: int | None = None
    """The fleet whose ships' names and arrivals are listed."""
    paper: str = "a4"

    playtest: Report | None = None
    """The playtest that is running."""
    runs: tuple[PlaytestRun, ...] = ()
    """Those that have ended, the oldest first."""
    balancing: BalanceRun | None = None
    locked: frozenset[int | str] = frozenset()
    favoured: tuple[int, float] | None = None
    """The odds to aim for, if not even: a fleet, and how far above an even share."""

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
    def shape(self) -> Scenery | None:
        """The piece of land or the area that is selected, if nothing else is."""
        return next(iter(shapes_in(self.selection)), None) if len(self.selection) == 1 else None

    def with_selection(self, *pieces: Piece) -> "Design":
        if pieces == self.selection:
            return self
        return replace(
            self, selection=pieces, closeup=None, point=None, several=self.several and bool(pieces)
        )


def show_tab(model: Design, tab: Tab) -> Design:
    return replace(use_tool(model, "select") if model.tool == "map" else model, tab=tab, fleet=None)


def use_tool(model: Design, tool: Tool) -> Design:
    """Asking for the tool in hand puts it down."""
    if tool in ("select", model.tool):
        return replace(model, tool="select", sketch=(), framing=None)
    width, height = model.state.table
    ends = ((width / 3, height / 2), (width * 2 / 3, height / 2)) if tool == "ruler" else ()
    return replace(
        model.with_selection(), tool=tool, sketch=ends, pen=None, tab="edit", framing=None, drawing="island"
    )


def draw(model: Design, kind: ShapeKind) -> Design:
    return replace(model if model.tool == "draw" else use_tool(model, "draw"), drawing=kind)


def selecting(model: Design, *pieces: Piece) -> Design:
    return replace(use_tool(model, "select").with_selection(*pieces), tab="edit")


def select_fleet(model: Design, fleet: int) -> Design:
    return selecting(model, *fleet_of(model.scenario, fleet))
