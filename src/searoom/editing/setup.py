"""What the builder asks of a game beyond its rules of play. Each game's module answers from its engine."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Any, Protocol

from searoom.core.game import AnyGame, Result
from searoom.core.scene import Shape
from searoom.core.table import Table
from searoom.files.scenario import Scenario
from searoom.games.amiraux import editing as amiraux
from searoom.games.galleys import editing as galleys


class Setup(Protocol):
    GAME: AnyGame
    STANDARD_BOARD: str
    STUCK_RULE: str
    ARCS: str
    """What players call the overlay that `arcs` draws."""

    def empty(self) -> Any: ...

    def seats(self, state: Any) -> list[tuple[int, float]]:
        """Each fleet and its bearing from the middle of the table, clockwise from the first."""

    def resized(self, state: Any, table: Table) -> Any: ...

    def rolled(self, state: Any, random: Random) -> Result[Any]:
        """With terrain by chance in place of what was there."""

    def afresh(self, state: Any) -> Any:
        """The same table and ships, whole and before the first turn."""

    def lifted(self, state: Any, ships: Collection[str]) -> Any:
        """With these ships off the table, and free of whatever held them."""

    def removed(self, state: Any, ships: Collection[str]) -> Any:
        """What Delete does to ships."""

    def stuck(self, state: Any, ship: str) -> bool:
        """Whether land and the edge leave her no safe first move, wherever the other ships go."""

    def arcs(self, state: Any, ship: str) -> tuple[Shape, ...]: ...

    def first_moves(self, state: Any, ship: str) -> tuple[Shape, ...]: ...


SETUPS: dict[str, Setup] = {"amiraux": amiraux, "galleys": galleys}


def setup_of(scenario: Scenario) -> Setup:
    return SETUPS[scenario.game.key]


def amended(scenario: Scenario, **changes: Any) -> Scenario:
    """With fields of its state changed."""
    return replace(scenario, state=replace(scenario.state, **changes))
