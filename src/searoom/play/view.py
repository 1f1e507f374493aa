"""A match as one seat knows it. It holds neither the match, nor its seed, nor another fleet's secrets."""

from dataclasses import dataclass

from searoom.core.events import Event, Outcome
from searoom.core.game import AnyGame, State
from searoom.play.seats import Seating, seating_for


@dataclass(frozen=True)
class SeatView:
    """A crew shares its secrets, so the seats of one fleet have equal views."""

    game: AnyGame
    name: str
    """The scenario's."""
    fleet: int | None
    """Whose secrets it holds. An onlooker's holds none."""
    state: State
    log: tuple[tuple[Event, ...], ...]
    """The events of each step so far."""

    @property
    def at(self) -> int:
        """How many steps have been taken."""
        return len(self.log)

    @property
    def seating(self) -> Seating[State, object]:
        return seating_for(self.game.key)

    @property
    def to_act(self) -> int | None:
        return self.game.to_act(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def prompt(self) -> str:
        return self.game.prompt(self.state)

    def events_since(self, moment: int) -> list[Event]:
        return [event for events in self.log[moment:] for event in events]
