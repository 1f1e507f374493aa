"""Several players in one fleet: the talk and its plans, the silence, and each seat's own fire or hold.

None of it is in the record, which stays an ordinary game. It has no screen, and any device may use it.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from random import Random
from typing import Self

from searoom.core.dice import Listed
from searoom.core.events import Illegal
from searoom.core.game import Advice, AnyGame, State
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.play.captains import CAPTAINS
from searoom.play.match import Match
from searoom.play.seats import Seating, WrongSeat


@dataclass(frozen=True)
class Crews:
    """What has been said in one turn lapses with it. After an undo, start afresh from the talkers."""

    talkers: frozenset[str] = frozenset()
    """The seats that must say "ready". With none, there is no talk to wait for."""
    turn: int = 0
    ready: frozenset[str] = frozenset()
    sketches: Mapping[str, object] = field(default_factory=dict)
    holding: frozenset[str] = frozenset()
    """The seats that hold the rest of their fire, while their crewmates choose."""
    hold: object = None
    """The order by which they did, which is given for the fleet once nobody else may fire."""

    def unready(self, match: Match) -> list[str]:
        """A player whose ship has sunk stays in the talk, for as long as the crew has one afloat."""
        state, seating = match.state, match.seating
        if not (self.talkers and _may_talk(match)):
            return []
        fleets = {ship.fleet for ship in state.ships if ship.status == "afloat"}
        silent = self.talkers - self._now(match).ready
        return [seat.id for seat in seating.seats(state) if seat.id in silent and seat.fleet in fleets]

    def in_talk(self, match: Match) -> bool:
        """It lasts until the powers are given and everybody is ready."""
        return _may_talk(match) and (not match.seating.ends_talk(match.state) or bool(self.unready(match)))

    def waits_for_talk(self, match: Match) -> bool:
        """Whether nothing but somebody's "ready" is wanted."""
        return match.seating.ends_talk(match.state) and bool(self.unready(match))

    def is_silent(self, match: Match) -> bool:
        return bool(self.talkers) and match.seating.ends_talk(match.state) and not self.unready(match)

    def plans(self, match: Match, fleet: int | None) -> dict[str, object]:
        """One crew's sketches, which vanish with the talk. An onlooker sees none."""
        sketches = self._now(match).sketches if self.in_talk(match) else {}
        seats = match.seating.seats(match.state)
        return {seat.id: sketches[seat.id] for seat in seats if seat.fleet == fleet and seat.id in sketches}

    def sketch_of(self, match: Match, seat: str) -> object:
        """What a seat remembers of its own plan, during the silence."""
        return self._now(match).sketches.get(seat)

    def sketched(self, match: Match, seat: str, order: object) -> Self:
        """With None, the sketch is rubbed out. It binds nobody, so it need not be legal."""
        if not self.in_talk(match):
            raise Illegal([WrongSeat(seat)], tr("The talk is over. Crewmates may not show their moves now."))
        now = self._now(match)
        sketches = {**now.sketches, seat: order}
        return replace(now, sketches={id: each for id, each in sketches.items() if each is not None})

    def readied(self, match: Match, seats: Collection[str], *, ready: bool = True) -> Self:
        """Once the silence has begun, it is too late to take it back."""
        if not self.in_talk(match):
            return self
        now = self._now(match)
        return replace(now, ready=now.ready.union(seats) if ready else now.ready.difference(seats))

    def deciders(self, match: Match) -> list[str]:
        """Whose step it is, even if it has only one answer, less those who hold their fire."""
        now, state = self._now(match), match.state
        shared = now.holding and not match.seating.steps_for(state, (), now.hold)
        return [seat.id for seat in match.seating.deciders(state) if not (shared and seat.id in now.holding)]

    def closing(self, match: Match) -> object:
        """The fleet's pass, if every seat that may still fire has chosen to hold. Otherwise None."""
        return self.hold if match.seating.deciders(match.state) and not self.deciders(match) else None

    def waiting_for(self, match: Match) -> list[str]:
        """Like the match's, it is empty for a step that is nobody's."""
        if self.waits_for_talk(match):
            return self.unready(match)
        return self.deciders(match) if match.waiting_for else []

    def decided(self, match: Match, seats: Collection[str], order: object) -> tuple[Self, Sequence[object]]:
        """The steps that an order of these seats comes to, which are left to the caller to take."""
        state, seating = match.state, match.seating
        own = [seat for seat in self.deciders(match) if seat in seats]
        narrowed = seating.narrowed(state, own)
        owners = {seat.id for seat in seating.seats(state) if seating.owns(narrowed, seat, order)}
        # Before the rules, whose objections could tell of another fleet's cards.
        if not own or self.waits_for_talk(match) or (owners and owners.isdisjoint(own)):
            seat = min(seats, default="")
            why = tr("That order is not for the seat “{seat}” to give now.", seat=seat)
            raise Illegal([WrongSeat(seat)], why)
        if faults := match.game.faults(narrowed, order):
            raise Illegal(faults, match.game.say(match.view(match.to_act), faults[0]))
        now, steps = self._now(match), seating.steps_for(state, own, order)
        return now if steps else replace(now, holding=now.holding.union(own), hold=order), steps

    def give(self, match: Match, seats: Collection[str], order: object) -> Self:
        """Carry out these seats' order in the match, or raise Illegal and change nothing."""
        crews, steps = self.decided(match, seats, order)
        for step in steps:
            match.apply(step)
        if closing := crews.closing(match):
            match.apply(closing)
        return crews

    def _now(self, match: Match) -> Self:
        return self if self.turn == match.state.turn else type(self)(self.talkers, match.state.turn)


def crew_advice(match: Match, seats: Collection[str], captain: str, plan: object = None) -> Advice[object]:
    """What a computer captain would order for these seats alone, to be given through `Crews`.

    It keeps to the `plan` that it showed, unless that would now hit something, or it can ram or board.
    """
    view = match.seating.narrowed(match.view(match.to_act), seats)
    planned = len(seats) == 1 and match.seating.ends_talk(view)
    random = _whim(match, *seats) if planned else Random(f"{match.seed}/{match.at}/captain")
    advice = CAPTAINS[captain].choose(match.game, view, random)
    if planned and plan and all(_is_quiet(match.game, view, order) for order in (plan, advice.order)):
        return Advice(plan, Later(tr, template("This is the move that the crew planned.")))
    return advice


def crew_plan(match: Match, seat: str, captain: str, plans: Mapping[str, object] | None = None) -> object:
    """The move that a computer crewmate would make after the crew's `plans`, or None if it cannot move."""
    fleet = next(each.fleet for each in match.seating.seats(match.state) if each.id == seat)
    view = as_planned(match.seating, match.view(fleet), seat, plans or {})
    return view and CAPTAINS[captain].choose(match.game, view, _whim(match, seat)).order


def moving_order(seating: Seating[State, object], view: State) -> list[str]:
    return [seat for group in seating.still_to_move(view) for seat in group]


def as_planned(
    seating: Seating[State, object], view: State, seat: str, plans: Mapping[str, object]
) -> State | None:
    """The view in which a seat sketches, once those that move before it have done as they plan."""
    for earlier in takewhile(lambda other: other != seat, moving_order(seating, view)):
        before = earlier in plans and seating.sketching(view, earlier)
        if before and not seating.game.faults(before, plans[earlier]):
            view = seating.game.apply(before, plans[earlier], Listed(), free=True).state
    return seating.sketching(view, seat)


def _is_quiet(game: AnyGame, view: State, order: object) -> bool:
    """Whether a move is legal, and comes to no harm or fight."""
    if game.faults(view, order):
        return False
    after, events = game.apply(view, order, Listed(), free=True)
    unhurt = all(after.ship(ship.id).strength == ship.strength for ship in view.ships)
    return unhurt and not any(event.clash for event in events)


def _whim(match: Match, seat: str) -> Random:
    """The same for a plan as for the move, so that a crewmate departs from it only if the table changes."""
    return Random(f"{match.seed}/{match.state.turn}/{seat}")


def _may_talk(match: Match) -> bool:
    return match.seating.is_talk(match.moments[max(match.at - 1, 0)].state, match.state)
