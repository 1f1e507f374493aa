"""What can be selected on a board. A piece's `str` is the id of its handle."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ShipPiece:
    id: str
    kind: Literal["ship"] = "ship"

    def __str__(self) -> str:
        return f"ship:{self.id}"


@dataclass(frozen=True)
class Scenery:
    kind: Literal["land", "area", "token"]
    index: int

    def __str__(self) -> str:
        return f"{self.kind}:{self.index}"


Piece = ShipPiece | Scenery
Pieces = tuple[Piece, ...]
