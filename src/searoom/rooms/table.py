"""A game as a room's activity: who holds each seat, and who is being asked for what."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from searoom.core.game import Skill
from searoom.play.crews import Crews
from searoom.play.match import Match
from searoom.rooms.board import RoomBoard
from searoom.rooms.room import Activity

COMPUTER = ""

Clock = Literal[0, 30, 60, 120, 300]
NoteKind = Literal["stand-in", "back", "timeout", "handed-on", "taken-back"]
_MOST_NOTES = 5


class Question(NamedTuple):
    """What one seat is being asked. An order names its number, so a stale or doubled one is refused."""

    number: int
    since: float
    topic: object


class Mark(NamedTuple):
    """The moment before a person's order, to which it can be taken back."""

    at: int
    crews: Crews
    by: str
    free: bool
    """Until a roll, a reveal or another player's order, they may take it back themselves."""


class Note(NamedTuple):
    """What everybody is told, though it is no step of the game."""

    kind: NoteKind
    turn: int
    seats: tuple[str, ...] = ()
    member: str = COMPUTER


@dataclass(frozen=True, kw_only=True)
class Table(Activity):
    """Its match is never changed: each step works on a copy."""

    board: RoomBoard
    match: Match
    begun: bool = False
    crews: Crews = field(default_factory=Crews)
    holders: Mapping[str, str] = field(default_factory=dict)
    """Each person's seat, with its member. The rest are the computer's."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    offered: frozenset[str] = frozenset()
    """Seats that wait for a new holder, who may come even into a locked room."""
    sworn: Mapping[str, int] = field(default_factory=dict)
    """The fleet whose cards each member has seen."""
    kept_down: frozenset[str] = frozenset()
    queued: Mapping[int, tuple[object, ...]] = field(default_factory=dict)
    """While the fleets all decide at once: each one's orders, which wait until all have finished."""
    questions: Mapping[str, Question] = field(default_factory=dict)
    deciding: frozenset[str] = frozenset()
    """The seats that have an order to give. Others with a question have only to say "ready"."""
    asked: int = 0
    stepped: float = 0
    marks: tuple[Mark, ...] = ()
    notes: tuple[Note, ...] = ()
    skill: Skill = "easy"
    quick: bool = False
    clock: Clock = 0
    """Seconds for each question. 0 is no clock."""
    paused: float | None = None
    previous: Match | None = None
    """The game before this one, whose record can still be had."""

    @cached_property
    def fleets(self) -> dict[str, int]:
        """Of each seat, in order."""
        return {seat.id: seat.fleet for seat in self.match.seating.seats(self.match.state)}

    @property
    def over(self) -> bool:
        return self.match.to_act is None

    def player(self, seat: str) -> str:
        return self.stand_ins.get(seat, self.holders.get(seat, COMPUTER))

    def is_computers(self, seat: str) -> bool:
        return self.player(seat) == COMPUTER and (seat not in self.offered or seat in self.stand_ins)

    def held_by(self, member: str) -> tuple[str, ...]:
        return tuple(seat for seat in self.fleets if self.holders.get(seat) == member)

    def played_by(self, member: str) -> tuple[str, ...]:
        """Their own, less those that another plays for them, and with those that they play for others."""
        return tuple(seat for seat in self.fleets if member and self.player(seat) == member)

    def fleet_of(self, member: str) -> int | None:
        return next((self.fleets[seat] for seat in self.held_by(member)), None)

    def deadline(self, seat: str) -> float | None:
        running = self.clock and seat in self.questions and not self.is_computers(seat)
        return self.questions[seat].since + self.clock if running else None

    def may_undo(self, member: str) -> bool:
        if self.match.seating.together(self.match.state):
            fleet = self.fleet_of(member)
            if fleet is None or not self.queued.get(fleet):
                return False
            admirals = self.match.seating.deciders(
                self.match.seating.brought_forward(self.match.state, fleet)
            )
            return any(self.player(seat.id) == member for seat in admirals)
        return not self.over and any(mark.free and mark.by == member for mark in self.marks[-1:])

    def match_for(self, fleet: int | None, match: Match | None = None) -> Match:
        """While the fleets all decide at once, the match as if this one had gone first."""
        match = match or self.match
        if fleet is None or fleet not in match.seating.together(match.state):
            return match
        ahead = match.copy()
        state = match.seating.brought_forward(match.state, fleet)
        ahead.moments[ahead.at] = ahead.moments[ahead.at]._replace(state=state)
        for order in self.queued.get(fleet, ()):
            ahead.apply(order)
        return ahead

    def given(self, seats: Collection[str], order: object, by: str, now: float) -> Self:
        """After an order of these seats, which are of one fleet. Raises Illegal."""
        fleet, match = self.fleets[min(seats)], self.match.copy()
        together = match.seating.together(match.state)
        crews, steps = self.crews.decided(self.match_for(fleet), seats, order)
        if together:
            table = replace(self, queued={**self.queued, fleet: (*self.queued.get(fleet, ()), *steps)})
            if any(table.match_for(each).to_act == each for each in together):
                return table.settled(now, seats)
            steps = [step for each in together for step in table.queued[each]]
            by = next((self.player(seat) for seat in self.fleets if self.player(seat)), by)
        events = [event for step in steps for event in match.apply(step)]
        if closing := crews.closing(match):
            events += match.apply(closing)
        free = not (together or any(e.rolls for e in events) or match.seating.reveals(events))
        marks = _sealed(self.marks, unless=by if free else None)
        if by != COMPUTER:
            marks += (Mark(self.match.at, self.crews, by, free),)
        table = replace(self, match=match, crews=crews, queued={}, marks=marks, stepped=now)
        return table.settled(now, seats)

    def proceeded(self, order: object, now: float) -> Self:
        """After a step that is nobody's."""
        match = self.match.copy()
        events = match.apply(order)
        told = any(event.rolls for event in events) or match.seating.reveals(events)
        return replace(
            self, match=match, marks=_sealed(self.marks) if told else self.marks, stepped=now
        ).settled(now)

    def taken_back(self, now: float, seed: str = "") -> Self:
        """To before the last order that a person gave. With a seed, later dice are fresh."""
        *marks, mark = self.marks
        match = self.match.copy()
        match.go_to(mark.at)
        del match.moments[mark.at + 1 :]
        match.seed = seed or match.seed
        table = replace(self, match=match, crews=mark.crews, queued={}, marks=tuple(marks), stepped=now)
        return table.settled(now, self.fleets)

    def noting(self, kind: NoteKind, seats: Sequence[str] = (), member: str = COMPUTER) -> Self:
        note = Note(kind, self.match.state.turn, tuple(seats), member)
        return replace(self, notes=(*self.notes, note)[-_MOST_NOTES:]) if self.begun else self

    def seating(self, seats: Collection[str], member: str, now: float) -> Self:
        """With these seats a member's, or else the computer's."""
        holders = {seat: by for seat, by in self.holders.items() if seat not in seats}
        holders |= dict.fromkeys(seats if member else (), member)
        crewed = {(by, self.fleets[seat]) for seat, by in holders.items()}
        stand_ins = {
            seat: by
            for seat, by in self.stand_ins.items()
            if seat not in seats and (by == COMPUTER or (by, self.fleets[seat]) in crewed)
        }
        return replace(
            self,
            holders=holders,
            stand_ins=stand_ins,
            offered=self.offered.difference(seats),
            kept_down=self.kept_down.difference(seats),
        ).settled(now, seats)

    def settled(self, now: float, answered: Collection[str] = ()) -> Self:
        """With a question for each seat that is waited for. One that is still open keeps its number."""
        if not self.begun:
            return self
        match, seating, state = self.match, self.match.seating, self.match.state
        crews = replace(self.crews, talkers=self._talkers())
        if together := seating.together(state):
            ahead = (each for fleet in together if (each := self.match_for(fleet)).to_act == fleet)
            deciding = [seat for each in ahead for seat in crews.deciders(each)]
        else:
            deciding = [] if crews.waits_for_talk(match) else crews.waiting_for(match)
        asked, questions = self.asked + 1, {}
        for seat in (*deciding, *crews.unready(match)):
            topic = state.turn, seat in deciding and (match.to_act, seating.is_private(state))
            old = self.questions.get(seat)
            same = old and old.topic == topic and seat not in answered
            questions[seat] = old if old and same else Question(asked, self.paused or now, topic)
        return replace(
            self,
            crews=crews,
            deciding=frozenset(deciding),
            questions=questions,
            asked=asked,
            sworn={**self.sworn, **{member: self.fleets[seat] for seat, member in self.holders.items()}},
            kept_down=frozenset(seat for seat in self.kept_down if seating.has_secret(state, seat)),
        )

    def without(self, member: str, now: float) -> Self:
        return self.seating(self.held_by(member), COMPUTER, now)

    def delayed(self, seconds: float) -> Self:
        questions = {seat: each._replace(since=each.since + seconds) for seat, each in self.questions.items()}
        paused = self.paused and self.paused + seconds
        return replace(self, questions=questions, stepped=self.stepped + seconds, paused=paused)

    def _talkers(self) -> frozenset[str]:
        """A person who plays a whole fleet has nobody to talk to."""
        crews = {(fleet, self.player(seat)) for seat, fleet in self.fleets.items()}
        shared = {
            fleet for fleet, player in crews for other, mate in crews if other == fleet and mate != player
        }
        return frozenset(seat for seat, fleet in self.fleets.items() if fleet in shared and self.player(seat))


def _sealed(marks: tuple[Mark, ...], unless: str | None = None) -> tuple[Mark, ...]:
    return tuple(m._replace(free=False) if m.free and m.by != unless else m for m in marks)
