"""What one file holds: a set-up, a position or the record of a game."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from searoom.core.game import AnyGame, State
from searoom.drawing.svg import to_svg
from searoom.files.document import Kind


class Step(NamedTuple):
    """An order and the faces that it rolls, in order. `dice` is None where the file lists none."""

    order: object
    dice: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Scenario:
    game: AnyGame
    state: State
    """The game's own state, before any step."""
    kind: Kind = "scenario"
    name: str = ""
    notes: str = ""
    steps: tuple[Step, ...] = ()
    lesson: Any = None

    def _repr_svg_(self) -> str:
        return to_svg(
            self.game.scene(self.state, zones=self.kind == "scenario"), title=self.name or "The table"
        )
