"""The record of one game played with real models: its entries, and the moment after each."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product

from searoom.core.dice import Dice, DiceError, Listed, Seeded
from searoom.core.game import with_settings
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.games.amiraux.house_rules import STANDARD
from searoom.games.amiraux.layouts import off_the_table
from searoom.games.amiraux.state import Log, State
from searoom.games.amiraux.tournament.entries import Entry, Moment
from searoom.games.amiraux.tournament.phases import moving
from searoom.games.amiraux.tournament.scoring import after
from searoom.games.amiraux.tournament.teams import isolated
from searoom.games.amiraux.turn import open_phase

MOST_ENTRIES = 3_000


@dataclass(frozen=True)
class Ledger:
    moments: tuple[Moment, ...]
    entries: tuple[Entry, ...] = ()
    heard: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The order of the fleets in each lot that was undone. The players have heard it, so it stands."""

    @classmethod
    def open(cls, teams: Sequence[str], house_rules: Mapping[str, object]) -> "Ledger":
        """The first turn, for teams in clockwise order."""
        log: Log = []
        state = replace(
            off_the_table([isolated(team) for team in teams], with_settings(STANDARD, house_rules)), turn=1
        )
        return cls((Moment(open_phase(state, "discussion", log).seen_by(None), tuple(log)),))

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    def enter(self, entry: Entry, dice: Seeded | None = None) -> "Ledger":
        """Write an entry. It brings its own dice, or else takes them from `dice` and keeps them."""
        if len(self.entries) >= MOST_ENTRIES:
            raise Refusal(tr("A game can hold {most} entries, and this one is full.", most=MOST_ENTRIES))
        listed = Listed(entry.dice)
        source: Dice = dice or listed
        rolled = len(dice.faces) if dice else 0
        moment = after(self.now, entry, source)
        listed.finish()
        if dice:
            entry = replace(entry, dice=tuple(dice.faces[rolled:]))
            if entry.kind == "next" and entry.dice and (heard := self.heard.get(_lot(moment))):
                return self._as_heard(entry, len(moment.order), heard)
        return Ledger((*self.moments, moment), (*self.entries, entry), self.heard)

    def undone(self) -> "Ledger":
        if not self.entries:
            raise Refusal(tr("There is nothing to undo."))
        last = self.entries[-1]
        heard = {_lot(self.now): self.now.order} if last.kind == "next" and last.dice else {}
        return Ledger(self.moments[:-1], self.entries[:-1], {**heard, **self.heard})

    def _as_heard(self, entry: Entry, fleets: int, heard: tuple[int, ...]) -> "Ledger":
        """The lot that is nearest to the one heard: a correction may have changed who is in it."""
        lots = []
        for faces in product(range(1, fleets + 1), repeat=len(entry.dice)):
            with suppress(DiceError):
                lots.append(self.enter(replace(entry, dice=faces)))
        return min(lots, key=lambda lot: [(*heard, fleet).index(fleet) for fleet in lot.now.order])


def _lot(moment: Moment) -> str:
    """Which of the game's lots has just been drawn. These names are stored."""
    state = moment.state
    return f"{state.turn}/{moving(state) if state.phase == 'movement' else 'fire'}"
