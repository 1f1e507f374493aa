"""A game being played: its moments so far, which can be taken back, gone over again and saved."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from random import SystemRandom
from typing import NamedTuple, Self

from searoom.core.dice import Listed, Seeded
from searoom.core.events import Event, Illegal, Outcome
from searoom.core.game import State
from searoom.core.language import tr
from searoom.files.codec import Plain, codec_for
from searoom.files.scenario import Scenario, Step
from searoom.files.steps import read_step
from searoom.play.resolve import Breach, RuleBroken, resolve, take_step
from searoom.play.seats import WrongSeat, seating_for
from searoom.play.summaries import match_card
from searoom.play.view import SeatView


class MatchMoment(NamedTuple):
    """A state, with the step that led to it and what that step did. The first moment has no step."""

    state: State
    step: Step | None = None
    events: tuple[Event, ...] = ()


class Match:
    """Starts from a set-up, from the end of a record, or from a position once its steps are taken.

    Raises RuleBroken if a step of the file is illegal. A set-up that breaks a rule can still be played.
    """

    def __init__(self, scenario: Scenario, seed: int | str | None = None) -> None:
        if scenario.kind == "edition":
            raise RuleBroken([Breach(None, tr("This is an edition, which has rules but no fleets to play."))])
        self.game = scenario.game
        self.seating = seating_for(self.game.key)
        self.seed = SystemRandom().getrandbits(64) if seed is None else seed
        self._from_position = scenario.kind == "position"
        if self._from_position and scenario.steps:
            taken = resolve(scenario)
            if taken.problems:
                raise RuleBroken(taken.problems)
            scenario = replace(scenario, state=taken.state, steps=())
        self._start = replace(scenario, kind="game", steps=(), lesson=None, stated=frozenset())
        self.moments = [MatchMoment(scenario.state)]
        """Every moment, those undone included."""
        for number, step in enumerate(scenario.steps, 1):
            state, events = take_step(self._start, self.moments[-1].state, step, number)
            self.moments.append(MatchMoment(state, step, events))
        self.at = len(self.moments) - 1
        """The present moment: how many steps have been taken."""

    def __repr__(self) -> str:
        stage = "over" if self.outcome else f"{self.at} steps taken"
        return f"<Match {self._start.name[:40]!r}: turn {self.state.turn}, {stage}>"

    def _repr_html_(self) -> str:
        return match_card(self.game, self.view(None), self.outcome)

    @property
    def state(self) -> State:
        return self.moments[self.at].state

    @property
    def to_act(self) -> int | None:
        return self.game.to_act(self.state)

    @property
    def seats(self) -> list[str]:
        return [seat.id for seat in self.seating.seats(self.state)]

    @property
    def waiting_for(self) -> list[str]:
        """The seats that may give the next order: none for a step that is nobody's, and at the end."""
        return [seat.id for seat in self.seating.waiting_for(self.state)]

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def prompt(self) -> str:
        """Whose decision it is and what they can do; at the end, the result."""
        return self.game.prompt(self.view(self.to_act))

    @property
    def options(self) -> list[Plain]:
        """Some legal orders, as the steps of a file."""
        return list(map(self.written, self.game.options(self.state)))

    def written(self, order: object) -> Plain:
        """An order as a step of a file, without its dice."""
        keys = codec_for(self.game.key).write_order(order, self._start.state)
        return {key: value for key, value in keys.items() if value is not None}

    def read(self, keys: Mapping[str, object]) -> Step:
        """A step of a file. Raises Unreadable."""
        return read_step(keys, codec_for(self.game.key), self._start.state)

    def say(self, what: Event | Outcome) -> str:
        return self.game.say(self.state, what)

    def apply(
        self, order: object, dice: Iterable[int] | None = None, *, seat: str | None = None
    ) -> tuple[Event, ...]:
        """Carry out an order with the match's dice, or with the faces given, and forget what was undone.

        The order is the game's own, or has the keys of a step in a file. Raises Unreadable, Illegal or
        DiceError (NeedRoll names the roll that is wanted next), and then changes nothing. With `seat`, an
        order that is not that seat's is Illegal.
        """
        if isinstance(order, Mapping):
            order, listed, _ = self.read(order)
            dice = listed if dice is None else dice
        # Before the rules, whose objections could tell of another fleet's cards.
        if seat is not None and (refusal := self._not_for(seat, order)):
            raise Illegal([WrongSeat(seat)], refusal)
        # Each moment has its own dice, so taking an order back and giving it again rolls the same.
        rolls = Seeded(f"{self.seed}/{self.at}") if dice is None else Listed(dice)
        try:
            state, events = self.game.apply(self.state, order, rolls)
        except Illegal as illegal:
            words = " ".join(self.game.say(self.state, fault) for fault in illegal.faults)
            raise Illegal(illegal.faults, words) from None
        if isinstance(rolls, Listed):
            rolls.finish()
        self.at += 1
        self.moments[self.at :] = [MatchMoment(state, Step(order, tuple(rolls.faces) or None), events)]
        return events

    def _not_for(self, id: str, order: object) -> str:
        if id not in self.seats:
            return tr("There is no seat “{seat}” in this game.", seat=str(id)[:60])
        waiting = self.seating.waiting_for(self.state)
        if any(seat.id == id and self.seating.owns(self.state, seat, order) for seat in waiting):
            return ""
        return tr("That order is not for the seat “{seat}” to give now.", seat=id)

    def copy(self) -> Self:
        """One that can be played on, and leaves this one as it is."""
        match = copy(self)
        match.moments = list(self.moments)
        return match

    @property
    def is_finished(self) -> bool:
        """Whether it was played to its end, whichever moment is the present one."""
        return self.game.to_act(self.moments[-1].state) is None

    @property
    def can_undo(self) -> bool:
        return self.at > 0

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.moments) - 1

    def undo(self) -> None:
        self.go_to(self.at - 1)

    def redo(self) -> None:
        self.go_to(self.at + 1)

    def go_to(self, moment: int) -> None:
        """Go to a moment, or as near to it as there is one."""
        self.at = max(0, min(moment, len(self.moments) - 1))

    @property
    def log(self) -> list[Event]:
        """All that has happened up to the present moment, secrets included."""
        return [event for moment in self.moments[: self.at + 1] for event in moment.events]

    def view(self, fleet: int | None) -> State:
        """The state as one fleet knows it; with None, as an onlooker does."""
        return self.game.view(self.state, fleet)

    def log_for(self, fleet: int | None) -> list[Event]:
        return [event.seen_by(fleet) for event in self.log]

    def seen_by(self, fleet: int | None) -> SeatView:
        """All that the seats of one fleet may know; with None, all that an onlooker may."""
        steps = self.moments[1 : self.at + 1]
        log = tuple([tuple([event.seen_by(fleet) for event in step.events]) for step in steps])
        return SeatView(self.game, self._start.name, fleet, self.view(fleet), log)

    def record(self) -> Scenario:
        """The game up to the present moment, with every die."""
        start, *since = self.moments[: self.at + 1]
        if self._from_position and self.game.check(start.state, setup=True):
            # It is no legal set-up, and never claimed to be, so its record starts once play has.
            while since and start.state.turn == 0:
                start, *since = since
        return replace(self._start, state=start.state, steps=tuple(m.step for m in since if m.step))

    def position(self, moment: int | None = None) -> Scenario:
        """The present moment, or another, on its own."""
        state = self.state if moment is None else self.moments[moment].state
        return replace(self._start, kind="position", state=state)
