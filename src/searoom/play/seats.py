"""Who may give which order. Every answer is the same from any fleet's view, so none betrays a secret."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Generic, NamedTuple

from searoom.core.events import Event, Fault
from searoom.core.game import Game, O, S, State
from searoom.core.registry import game_for, parts_of


class Seat(NamedTuple):
    """The least that one player can hold."""

    id: str
    fleet: int


class WrongSeat(Fault, kind="wrong_seat"):
    seat: str


class Seating(Generic[S, O]):
    """As it stands, a seat is a fleet and nothing is hidden. A game may supply a subclass."""

    def __init__(self, game: Game[S, O]) -> None:
        self.game = game

    def seats(self, state: S) -> tuple[Seat, ...]:
        """They are the same for the whole game."""
        return tuple(Seat(fleet.name, i) for i, fleet in enumerate(state.fleets))

    def deciders(self, state: S) -> tuple[Seat, ...]:
        """Whose step it is, even if it has only one answer."""
        fleet = self.game.to_act(state)
        return tuple(seat for seat in self.seats(state) if seat.fleet == fleet)

    def owns(self, state: S, seat: Seat, order: O) -> bool:
        """Whether the order is one for this decider to give, and not for another."""
        return True

    def may_use_secret(self, state: S) -> bool:
        """Whether, for all that other fleets know, something hidden could give the deciders a choice."""
        return False

    def is_private(self, state: S) -> bool:
        """Whether the step is about nothing but a secret, so that other fleets must not watch it."""
        return False

    def has_secrets(self, state: S) -> bool:
        """Whether anything on the table is face down."""
        return False

    def narrowed(self, view: S, seats: Collection[str]) -> S:
        """The view with nothing left for other deciders to do, so that its options are these seats' own."""
        return view

    def steps_for(self, state: S, seats: Collection[str], order: O) -> Sequence[O]:
        """What an order of the narrowed view comes to. Nothing, if these seats only leave it to the rest."""
        return (order,)

    def is_talk(self, before: S, state: S) -> bool:
        """Whether crews may still make the turn's plan, after the step from one state to the other."""
        return False

    def ends_talk(self, state: S) -> bool:
        """Whether the next step is one that must wait until the crews have made their plans."""
        return False

    def sketching(self, view: S, seat: str) -> S | None:
        """The view as if the seat were to move now, if it has a move to plan."""
        return None

    def still_to_move(self, state: S) -> Sequence[Sequence[str]]:
        """The seats yet to move this turn, in order. Within a group, a lot has yet to settle it."""
        return ()

    def has_secret(self, state: S, seat: str) -> bool:
        """Whether this seat has something face down, which it may have kept down without being asked."""
        return False

    def declining(self, state: S, seat: str) -> O | None:
        """The order that keeps it down, if this decider is being asked about nothing else."""
        return None

    def reveals(self, events: Sequence[Event]) -> bool:
        """Whether they turned up anything that was face down."""
        return False

    def together(self, state: S) -> Sequence[int]:
        """The fleets, in order, that may all decide now, since none learns anything from another's orders."""
        return ()

    def brought_forward(self, state: S, fleet: int) -> S:
        """As if this one of those fleets were the first."""
        return state

    def waiting_for(self, state: S) -> tuple[Seat, ...]:
        """A step with one answer is nobody's, unless to skip it would show that there was only one."""
        deciders = self.deciders(state)
        if deciders and (self.may_use_secret(state) or len(self.game.options(state)) > 1):
            return deciders
        return ()


@cache
def seating_for(game: str) -> Seating[State, object]:
    kind = parts_of(game).seating
    return (kind() if kind else Seating)(game_for(game))
