"""The record of one game played with real models: its entries, and the moment after each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from searoom.core.dice import Dice, Listed, Seeded
from searoom.core.game import changed
from searoom.core.refusal import Refusal
from searoom.games.amiraux.house_rules import STANDARD
from searoom.games.amiraux.layouts import off_the_table
from searoom.games.amiraux.state import Log, State
from searoom.games.amiraux.tournament.entries import Entry, Moment
from searoom.games.amiraux.tournament.scoring import after
from searoom.games.amiraux.turn import open_phase

MOST_ENTRIES = 3_000


@dataclass(frozen=True)
class Ledger:
    moments: tuple[Moment, ...]
    entries: tuple[Entry, ...] = ()

    @classmethod
    def open(cls, teams: Sequence[str], house_rules: Mapping[str, object]) -> "Ledger":
        """The first turn, for teams in clockwise order."""
        log: Log = []
        state = off_the_table(teams, changed(STANDARD, **house_rules)).but(turn=1)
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
            raise Refusal(f"A game's ledger is full at {MOST_ENTRIES:,} entries.")
        listed = Listed(entry.dice)
        source: Dice = dice or listed
        rolled = len(dice.faces) if dice else 0
        moment = after(self.now, entry, source)
        listed.finish()
        if dice:
            entry = replace(entry, dice=tuple(dice.faces[rolled:]))
        return Ledger((*self.moments, moment), (*self.entries, entry))

    def undone(self) -> "Ledger":
        if not self.entries:
            raise Refusal("There is nothing to undo.")
        return Ledger(self.moments[:-1], self.entries[:-1])
