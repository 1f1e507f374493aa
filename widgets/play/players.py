"""Who plays each seat: a person, or one of the computer's captains."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from searoom.core.language import template
from searoom.play.match import Match
from searoom.play.seats import Seat

PERSON = "person"
PLAYERS = {
    PERSON: template("A person"),
    "easy": template("The computer: easy"),
    "good": template("The computer: good"),
}


class Players(NamedTuple):
    by_seat: Mapping[Seat, str]
    by_fleet: tuple[str, ...]
    """Who was chosen for each fleet, and takes the steps that are no seat's."""

    @classmethod
    def of(cls, match: Match, by_fleet: Sequence[str]) -> Self:
        return cls({seat: by_fleet[seat.fleet] for seat in match.seating.seats(match.state)}, tuple(by_fleet))

    @property
    def people(self) -> tuple[int, ...]:
        """The fleets in which a person has a seat."""
        return tuple(sorted({seat.fleet for seat, player in self.by_seat.items() if player == PERSON}))

    def deciding(self, seats: Iterable[Seat], fleet: int) -> str:
        """A person, if any of these seats of the fleet is one's."""
        players = [self.by_seat[seat] for seat in seats] or [self.by_fleet[fleet]]
        return PERSON if PERSON in players else players[0]
