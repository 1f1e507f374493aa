"""Who plays each seat: a person, or one of the computer's captains."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from searoom.core.game import State
from searoom.core.language import template
from searoom.play.match import Match
from searoom.play.seats import Seat

PERSON = "person"
PLAYERS = {
    PERSON: template("A person"),
    "easy": template("The computer: easy"),
    "good": template("The computer: good"),
}
CREW = "crew"
"""In place of a fleet's player, where each of its seats has its own."""


class Players(NamedTuple):
    by_seat: Mapping[Seat, str]
    by_fleet: tuple[str, ...]
    """Who was chosen for each fleet, and takes the steps that are no seat's."""

    @classmethod
    def of(cls, match: Match, by_fleet: Sequence[str], crews: Mapping[str, str] | None = None) -> Self:
        seats = match.seating.seats(match.state)
        return cls({seat: by_fleet[seat.fleet] for seat in seats}, tuple(by_fleet)).seated(crews or {})

    def seated(self, crews: Mapping[str, str]) -> Self:
        """With these players, by the ids of their seats, in the fleets that have a crew."""
        return self._replace(
            by_seat={**self.by_seat, **{s: crews[s.id] for s in self._crewed if s.id in crews}}
        )

    def with_fleet(self, state: State, fleet: int, player: str) -> Self:
        """A new crew has a person in its smallest ship, and the computer in the others."""
        seats = [seat for seat in self.by_seat if seat.fleet == fleet]
        chosen = dict.fromkeys(seats, "good" if player == CREW else player)
        if player == CREW:
            ships = {ship.id: (ship.status != "afloat", ship.strength) for ship in state.ships}
            chosen[min(seats, key=lambda seat: ships[seat.id])] = PERSON
        by_fleet = (*self.by_fleet[:fleet], player, *self.by_fleet[fleet + 1 :])
        return self._replace(by_seat={**self.by_seat, **chosen}, by_fleet=by_fleet)

    def may_have_crew(self, fleet: int) -> bool:
        return sum(seat.fleet == fleet for seat in self.by_seat) > 1

    @property
    def crews(self) -> dict[str, str]:
        """The player of each seat in a fleet that has a crew."""
        return {seat.id: self.by_seat[seat] for seat in self._crewed}

    @property
    def talkers(self) -> frozenset[str]:
        """Someone who plays a whole fleet has nobody to talk to."""
        return frozenset(seat for seat, player in self.crews.items() if player == PERSON)

    @property
    def held(self) -> tuple[str, ...]:
        """The seats that people have."""
        return tuple(seat.id for seat, player in self.by_seat.items() if player == PERSON)

    @property
    def people(self) -> tuple[int, ...]:
        """The fleets in which a person has a seat."""
        return tuple(sorted({seat.fleet for seat, player in self.by_seat.items() if player == PERSON}))

    def deciding(self, seats: Iterable[Seat], fleet: int) -> str:
        """A person, if any of these seats of the fleet is one's."""
        players = [self.by_seat[seat] for seat in seats] or [self.by_fleet[fleet]]
        return PERSON if PERSON in players else players[0]

    @property
    def _crewed(self) -> list[Seat]:
        return [seat for seat in self.by_seat if self.by_fleet[seat.fleet] == CREW]
