"""What the builder asks of a game beyond its rules of play: the `SETUP` in the game's editing.py."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from math import inf
from random import Random
from typing import Generic, NamedTuple, Unpack

from searoom.core.game import Result, S, Ship, State, StateChanges, changed
from searoom.core.geometry import Outline, Point
from searoom.core.registry import parts_of
from searoom.core.scenario.parts import Goal, StatValue, scenario_parts
from searoom.core.scene import Shape
from searoom.core.table import Table
from searoom.editing.piece import Pieces
from searoom.editing.resizing import with_table
from searoom.editing.terrain import scattered
from searoom.files.scenario import Scenario
from searoom.files.scenario_limits import MOST_TURNS


class Remark(NamedTuple):
    text: str
    rule: str | None = None
    pieces: Pieces = ()
    line: Outline = ()
    """A gap or a distance to draw on the board."""


class Change(NamedTuple, Generic[S]):
    """A board made a little different, for the balancer to try."""

    state: S
    words: Callable[[], str]
    """One sentence, made in its reader's language."""
    ships: tuple[str, ...] = ()
    """To point out in its picture."""


class TokenKind(NamedTuple):
    """The templates for a game's loose markers, and an SVG path 24 wide for the tool that drops one."""

    title: str
    counted: str
    """With a blank for a `{count}` of them."""
    drop: str
    move: str
    """With a blank for its `{number}`."""
    icon: str


class Stat(NamedTuple):
    """A number that a ship type of one's own may change (S6.1), or one `part` of a list of numbers."""

    key: str
    label: str
    """A template."""
    least: float
    most: float
    part: int | None = None
    is_length: bool = False
    whole: bool = True


class Setup(Generic[S]):
    """A simple game needs only `SETUP = Setup(state)`, with the state that "Empty sea" opens."""

    standard_board = ""
    """The shipped board that terrain is rolled for, if not the empty one."""
    stuck_rule: str | None = None
    arcs_label = ""
    """A template for the name of the overlay that `arcs` draws. An overlay with no label is not offered."""
    moves_label = ""
    token: TokenKind | None = None

    types: tuple[str, ...] = ()
    """For a game with the scenario rules: its printed ship types."""
    stats: tuple[Stat, ...] = ()
    goals: tuple[Goal, ...] = ("sink", "protect", "hold", "escape")

    def __init__(self, empty: S) -> None:
        self.empty = empty

    def seats(self, state: S) -> list[tuple[int, float]]:
        """Each fleet and its bearing from the middle of the table, clockwise from the first."""
        count = max(2, len(state.fleets))
        return [(fleet, (180 + fleet * 360 / count) % 360) for fleet in range(count)]

    def resized(self, state: S, table: Table) -> S:
        """No piece is deleted: one that falls outside becomes a fault."""
        return state if table == state.table else with_table(state, table)

    def rolled(self, state: S, random: Random) -> Result[S]:
        """With more terrain, by chance. What was there stays."""
        terrain = scattered(state, len(self.seats(state)), random, self.tokens(state))
        return Result(changed(state, terrain=terrain))

    def with_final_terrain(self, state: S) -> S:
        """So that no more land is rolled for when play begins."""
        return state

    def afresh(self, state: S) -> S:
        """The same table, and the ships that are left with their damage, before the first turn."""
        ships = tuple(ship for ship in state.ships if ship.status in ("afloat", "waiting"))
        fresh = changed(self.empty, rules=state.rules, table=state.table, terrain=state.terrain)
        return with_scenario_parts(changed(fresh, fleets=state.fleets, ships=ships), state)

    def lifted(self, state: S, ships: Collection[str]) -> S:
        """With these ships out of sight, and free of whatever held them."""
        return changed(state, ships=tuple(ship for ship in state.ships if ship.id not in ships))

    def removed(self, state: S, ships: Collection[str]) -> S:
        """What Delete does to ships."""
        return self.lifted(state, ships)

    def duplicate(self, ship: Ship, id: str) -> Ship:
        """What Duplicate makes of a ship."""
        return changed(ship, id=id)

    def leads(self, state: S, ship: str) -> bool:
        """Whether it carries its fleet's admiral. The balancer never copies, delays or removes that one."""
        return False

    def handicaps(self, state: S, fleet: int, way: int) -> Mapping[str, Iterable[Change[S]]]:
        """The game's own ways to help a fleet (1) or hinder it (-1): by kind, the smallest first."""
        return {}

    def tokens(self, state: S) -> tuple[Point, ...]:
        return ()

    def with_tokens(self, state: S, tokens: tuple[Point, ...]) -> S:
        return state

    def stuck(self, state: S, ship: str) -> bool:
        """Whether land and the edge leave it no safe first move, wherever the other ships go."""
        return False

    def advice(self, state: S) -> Iterable[Remark]:
        """What else a designer should hear, though it breaks no rule."""
        return ()

    def type_name(self, type: str) -> str:
        return type

    def last_turn(self, state: S) -> int:
        return MOST_TURNS

    def printed(self, state: S, type: str) -> Mapping[str, StatValue]:
        """A printed type's numbers, by the keys of `stats`."""
        return {}

    def full_strength(self, state: S, ship: str) -> int:
        """Its strength when undamaged."""
        return state.ship(ship).strength

    def with_strength(self, state: S, ship: str, strength: int) -> S:
        """S1.4."""
        return state

    def with_ships_reset(self, state: S, ships: Collection[str]) -> S:
        """These ships have changed type. They are undamaged, until `with_strength` says otherwise."""
        return state

    def with_ships_placed(self, state: S, ships: Collection[str]) -> S:
        """With a place for any of these ships that has none."""
        return state

    def with_fleet_in_zone(self, state: S, fleet: int) -> S:
        """With a fleet's ships in the start zone that it has just been given, if that can be done."""
        return state

    def start(self, state: S, ship: str) -> Outline:
        """Where it starts: one point, or the zone in which it will be placed."""
        pose = state.ship(ship).pose
        return (pose.at,) if pose else state.table.box.corners

    def reach(self, state: S, ship: str, turns: int) -> tuple[float, float]:
        """How far it can count on going in so many turns, and how far with every luck."""
        return inf, inf

    def treasure(self, state: S, fleet: int | None = None) -> int:
        """How much a fleet has aboard; with none, how much there is in the game."""
        return 0

    def arcs(self, state: S, ship: str) -> tuple[Shape, ...]:
        return ()

    def first_moves(self, state: S, ship: str) -> tuple[Shape, ...]:
        return ()


def setup_for(game: str) -> Setup[State]:
    return parts_of(game).setup()


def setup_of(scenario: Scenario) -> Setup[State]:
    return setup_for(scenario.game.key)


def with_scenario_parts(fresh: S, old: S) -> S:
    """A fresh state, with the areas, objectives and ship types of an old one."""
    if (extras := scenario_parts(old)) is None:
        return fresh
    objectives = tuple(replace(each, status="open") for each in extras.objectives)
    fresh = changed(fresh, areas=extras.areas, ship_types=extras.ship_types, free_setup=extras.free_setup)
    return changed(fresh, objectives=objectives)


def amended(scenario: Scenario, **changes: Unpack[StateChanges]) -> Scenario:
    return replace(scenario, state=changed(scenario.state, **changes))
