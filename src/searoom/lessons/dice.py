"""Dice written out in advance, for rolls whose size depends on what the learner does."""

from itertools import cycle, islice
from typing import NamedTuple

from searoom.core.dice import PIPS, DiceError, Roll, Seeded, Tally
from searoom.core.language import tr
from searoom.core.later import Words
from searoom.files.lesson_keys import LessonKeys

Rows = tuple[tuple[int, ...], ...]

_MOST_ROLLS = 1000


class Throws(NamedTuple):
    """Rolls to come, kept apart by kind so that an extra test does not use up the dice meant for a ram."""

    lots: Rows
    singles: Rows
    handfuls: Rows

    @classmethod
    def of(cls, keys: LessonKeys) -> "Throws":
        singles = tuple(row for row in keys.dice if len(row) == 1)
        return cls(
            () if keys.coach else tuple(zip(keys.lots)),
            singles,
            tuple(row for row in keys.dice if len(row) > 1),
        )


class Scripted:
    """Each roll takes the next row of its kind, cut or repeated to fit.

    The last row of a kind serves for ever, and with no row of its kind a roll is seeded.
    """

    def __init__(self, throws: Throws, seed: str) -> None:
        self.left = throws
        self.faces: list[int] = []
        self._spare = Seeded(seed)
        self._rolls = 0

    def roll(self, count: int, tally: Tally, purpose: Words) -> Roll:
        self._rolls += 1
        if self._rolls > _MOST_ROLLS:
            raise DiceError(
                tr(
                    "This lesson's dice for {purpose} tie for ever. List two rolls that differ.",
                    purpose=str(purpose),
                )
            )
        kind = "lots" if tally.sides != PIPS.sides else "singles" if count == 1 else "handfuls"
        row, *later = getattr(self.left, kind) or [self._spare.roll(count, tally, purpose).faces]
        if later:
            self.left = self.left._replace(**{kind: tuple(later)})
        faces = tuple(min(face, tally.sides) for face in islice(cycle(row), count))
        self.faces += faces
        return Roll(faces, tally, purpose)
