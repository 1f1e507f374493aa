"""What the builder asks of a game beyond its rules of play: the `SETUP` in the game's editing.py."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from random import Random
from typing import Generic, NamedTuple

from searoom.core.game import Result, S, Ship, State, changed
from searoom.core.geometry import Outline, Point
from searoom.core.registry import about
from searoom.core.scene import Shape
from searoom.core.table import Table
from searoom.editing.land import stretched
from searoom.editing.terrain import scattered
from searoom.files.scenario import Scenario

Pieces = tuple[str, ...]
"""Each is "ship:ID", "land:INDEX" or "token:INDEX"."""


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    pieces: Pieces = ()
    line: Outline = ()
    """A gap or a distance to draw on the board."""


class TokenKind(NamedTuple):
    """The templates for a game's loose markers, and an SVG path 24 wide for the tool that drops one."""

    title: str
    counted: str
    """With a blank for a `{count}` of them."""
    drop: str
    move: str
    """With a blank for its `{number}`."""
    icon: str


class Setup(Generic[S]):
    """A simple game needs only `SETUP = Setup(state)`, with the state that "Empty sea" opens."""

    standard_board = ""
    """The shipped board that terrain is rolled for, if not the empty one."""
    stuck_rule: str | None = None
    arcs_label = ""
    """A template for the name of the overlay that `arcs` draws. An overlay with no label is not offered."""
    moves_label = ""
    token: TokenKind | None = None

    def __init__(self, empty: S) -> None:
        self.empty = empty

    def seats(self, state: S) -> list[tuple[int, float]]:
        """Each fleet and its bearing from the middle of the table, clockwise from the first."""
        count = max(2, len(state.fleets))
        return [(fleet, (180 + fleet * 360 / count) % 360) for fleet in range(count)]

    def resized(self, state: S, table: Table) -> S:
        """Nothing is deleted: what falls outside becomes a fault. Coasts follow their sides."""
        terrain = tuple(stretched(land, state.table, table) for land in state.terrain)
        return state if table == state.table else changed(state, table=table, terrain=terrain)

    def rolled(self, state: S, random: Random) -> Result[S]:
        """With more terrain, by chance. What was there stays."""
        terrain = scattered(state, len(self.seats(state)), random, self.tokens(state))
        return Result(changed(state, terrain=terrain))

    def with_final_terrain(self, state: S) -> S:
        """So that no more land is rolled for when play begins."""
        return state

    def afresh(self, state: S) -> S:
        """The same table and ships, before the first turn. A game whose ships take damage mends them too."""
        ships = tuple(ship for ship in state.ships if ship.status == "afloat")
        kept = {name: getattr(state, name) for name in ("rules", "table", "terrain", "fleets")}
        return changed(self.empty, ships=ships, **kept)

    def lifted(self, state: S, ships: Collection[str]) -> S:
        """With these ships off the table, and free of whatever held them."""
        return changed(state, ships=tuple(ship for ship in state.ships if ship.id not in ships))

    def removed(self, state: S, ships: Collection[str]) -> S:
        """What Delete does to ships."""
        return self.lifted(state, ships)

    def twin(self, ship: Ship, id: str) -> Ship:
        """What Duplicate makes of a ship."""
        return changed(ship, id=id)

    def tokens(self, state: S) -> tuple[Point, ...]:
        return ()

    def with_tokens(self, state: S, tokens: tuple[Point, ...]) -> S:
        return state

    def stuck(self, state: S, ship: str) -> bool:
        """Whether land and the edge leave her no safe first move, wherever the other ships go."""
        return False

    def advice(self, state: S) -> Iterable[Remark]:
        """What else a designer should hear, though it breaks no rule."""
        return ()

    def arcs(self, state: S, ship: str) -> tuple[Shape, ...]:
        return ()

    def first_moves(self, state: S, ship: str) -> tuple[Shape, ...]:
        return ()


@cache
def setup_for(game: str) -> Setup[State]:
    setup: Setup[State] = about(game).part("editing:SETUP")
    return setup


def setup_of(scenario: Scenario) -> Setup[State]:
    return setup_for(scenario.game.key)


def amended(scenario: Scenario, **changes: object) -> Scenario:
    """With fields of its state changed."""
    return replace(scenario, state=changed(scenario.state, **changes))
