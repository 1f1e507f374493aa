"""The row under a ship's name: its pennant, what is left of it, and its tokens. All is in pixels."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from searoom.core import palette
from searoom.core.geometry import Box
from searoom.core.scene import Area, Drawn, Lines, moved
from searoom.drawing.marks import disc, pennant

Token = Literal["coin", "card"]

_MOST_PIPS = 8


@lru_cache(maxsize=512)
def emblem(
    fleet: int, left: int, full: int, tokens: tuple[Token, ...] = (), *, small: bool = False
) -> tuple[Drawn, ...]:
    """In its fleet's colour, a pip for each point of a small ship's strength, or a bar for a large one's."""
    pip, pips = 3.5 if small else 5, full <= _MOST_PIPS
    width = pip * full if pips else 16 if small else 26
    share, colour = max(0, min(1, left / max(1, full))), palette.fleet_colours(fleet).colour
    whole = Box(0, -2.5, width, 2.5)
    parts: list[Drawn] = [
        Area(whole.corners, palette.WHITE),
        Area(whole._replace(right=width * share).corners, colour),
    ]
    if pips and full > 1:
        parts.append(Lines(tuple(((pip * i, -2.5), (pip * i, 2.5)) for i in range(1, full)), palette.SEA, 1))
    parts.append(Area(whole.corners, None, palette.INK, 0.7))
    if not (pips or small):
        parts.append(pennant(fleet, (-12, 0), 10)._replace(width=0.7))
    x = width + 6.0
    for i, token in enumerate(tokens):
        parts += _shifted(_card() if token == "card" else _coin(), x)
        x += 3 if tokens[i : i + 2] == ("coin", "coin") else 9
    return tuple(parts)


def _coin() -> tuple[Drawn, ...]:
    return disc((0, 0), 3.8, palette.COIN, palette.INK, 0.8), disc((0, 0), 1.8, None, palette.SHORE, 0.7)


def _card() -> tuple[Drawn, ...]:
    """Face down."""
    lozenge = (0, 3), (2, 0), (0, -3), (-2, 0)
    return Area(Box(-3.4, -4.6, 3.4, 4.6).corners, palette.ACCENT, palette.INK, 0.8), Area(
        lozenge, palette.PAPER
    )


def _shifted(parts: Iterable[Drawn], by: float) -> list[Drawn]:
    return [moved(part, lambda points: tuple((x + by, y) for x, y in points)) for part in parts]
