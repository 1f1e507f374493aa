"""A match played at one device. It holds every secret, and chooses which view the screen is given."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from time import monotonic
from typing import Self

from searoom.core.dice import Dice
from searoom.core.game import AnyGame, State
from searoom.core.refusal import Refusal
from searoom.drawing.effects import effects_in
from searoom.files.scenario import Scenario
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.widgets.figures.dice_tray import DiceState, Faces, Rolled, throw
from searoom.widgets.play.order_controls import OrderControls, order_controls_for
from searoom.widgets.play.players import PERSON, Players
from searoom.widgets.play.screen import MatchClient, Screen, ScreenState, Stage
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES

_SLICE_SECONDS = 0.2


@dataclass(frozen=True)
class Session(MatchClient):
    """Its match is never changed: `moved` works on a copy."""

    match: Match
    players: Players
    real_dice: bool = False
    quick: bool = False
    """The computer's ships move several at a time."""
    shared: bool = False
    """Whether others may be watching, even if only one fleet is a person's now."""
    looking: int | None = None
    """Of several people at one screen, the fleet whose cards are face up."""
    key: str = ""
    """What it is saved under."""
    branch: bool = False
    """Whether it was played on from an earlier moment of another saved game."""

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @cached_property
    def controls(self) -> OrderControls[State, object]:
        return order_controls_for(self.game)

    @property
    def watched(self) -> bool:
        """Whether a fleet's cards are shown only when its own player asks."""
        return self.shared or len(self.players.people) != 1

    @property
    def viewer(self) -> int | None:
        return self.looking if self.watched else self.players.people[0]

    @cached_property
    def screen(self) -> Screen:
        match = self.match
        peek = self.stage == "ordering" and self.watched and match.view(match.to_act) != match.view(None)
        dice = self._dice(self.ui.draft.order) if self.stage == "rolling" and self.ui.draft else None
        return Screen(match.seen_by(self.viewer), self.ui, self.controls, self.players.people, peek, dice)

    def give(self, order: object) -> Self:
        if faults := self.game.faults(self.match.state, order):
            raise Refusal(self.game.say(self.screen.state, faults[0]))
        ui = replace(self.ui, told_from=self.match.at, animation=self.ui.animation._replace(effects=()))
        return self.with_ui(ui)._given(order)._run()

    def roll(self, change: Callable[[DiceState], DiceState]) -> Self:
        assert self.ui.draft
        rule = partial(self._tried, self.ui.draft.order)
        try:
            faces = change(DiceState(rule, self.ui.faces)).faces
        except Refusal as refusal:
            # Said under the field, which a passing message would cover on a phone.
            return self.with_ui(replace(self.ui, dice_error=str(refusal)))
        if throw(rule, faces).needs:
            return self.with_ui(replace(self.ui, faces=faces, dice_error=""))
        return self.moved(self.ui.draft.order, faces)._run()

    def look(self, fleet: int | None, *, alone: bool = False) -> Self:
        session = replace(self, looking=fleet, shared=self.shared and not alone, ui=replace(self.ui, hint=""))
        return session if fleet is not None and self.stage == "ordering" else session.settled()

    def ticked(self) -> Self:
        return self.with_ui(replace(self.ui, animation=self.ui.animation.landed()))._run()

    def asks_a_person(self, state: State) -> bool:
        if self.game.to_act(state) not in self.players.people or self._player(state) != PERSON:
            return False
        return (self.watched and self.match.seating.may_use_secret(state)) or len(
            self.game.options(state)
        ) > 1

    def is_over(self) -> bool:
        return self.match.to_act is None

    def computer_order(self) -> object:
        return advice(self.match, self._player(self.match.state)).order

    def carried_out(self, order: object) -> Self:
        return self.moved(order)

    def settled(self) -> Self:
        """With whatever the page must wait for at this moment, and a key to be saved under."""
        match, ui = self.match, self.ui
        if self.is_over():
            ui = replace(ui, stage="over", draft=None)
        elif not self.asks_a_person(match.state):
            ui = replace(ui, stage="running")
        elif self.viewer != match.to_act and match.seating.is_private(match.state):
            ui = replace(ui, stage="handing over")
        else:
            ui = replace(ui, stage="ordering", draft=self.controls.propose(match.view(self.viewer), ui.draft))
        return replace(self, ui=ui, key=self.key or SAVED_GAMES.key(SAVED_GAMES.new_id()))

    def moved(self, order: object, faces: Faces | None = None) -> Self:
        """After an order, with the match's own dice unless faces are given."""
        before, match, animation = self.match.state, self.match.copy(), self.ui.animation
        events = [event.seen_by(None) for event in match.apply(order, faces)]
        for was, now in zip(before.ships, match.state.ships, strict=True):
            if was.pose and now.pose and now.pose != was.pose:
                poses = (was.pose, *self.controls.course(before, order, was.id), now.pose)
                animation = animation.sailing(
                    self.match.view(None if self.watched else self.viewer), was.id, poses
                )
        animation = animation.showing(tuple(effects_in(self.game, match.view(None), events)))
        # Cards stay up only while one player's private step goes on, with nothing for the others to see.
        private = (
            all(map(match.seating.is_private, (before, match.state))) and before.turn == match.state.turn
        )
        looking = self.looking if private and not animation.courses and match.to_act == self.looking else None
        stage: Stage = "gliding" if animation.courses else "running"
        ui = replace(self.ui, stage=stage, animation=animation, faces=(), hint="", dice_error="")
        return replace(self, match=match, looking=looking, ui=ui)

    def at(self, moment: int, stage: Stage) -> Self:
        """At another moment of the same match, earlier or undone."""
        match = self.match.copy()
        match.go_to(moment)
        told_from = max(0, match.at - 1)
        ui = ScreenState(stage, told_from=told_from, whole_log=self.ui.whole_log, close_up=self.ui.close_up)
        return replace(self, match=match, looking=None, ui=ui)

    def branched(self) -> Self:
        """A game of its own from this moment, which leaves the saved one as it was."""
        match = self.match.copy()
        del match.moments[match.at + 1 :]
        return replace(self, match=match, key="", branch=bool(self.key))

    def record(self) -> Scenario:
        """The whole game, with the moments that have been stepped back over."""
        return self.at(len(self.match.moments), "paused").match.record()

    def decision(self, way: int) -> int | None:
        """The nearest earlier (-1) or later (1) moment at which a person chose an order, or rolled."""
        moments = self.match.moments
        for at in range(self.match.at + way, len(moments) if way > 0 else -1, way):
            step = moments[at + 1].step if at + 1 < len(moments) else None
            if (
                step is None
                or (self.real_dice and step.dice and len(self.game.options(moments[at].state)) == 1)
                or self.asks_a_person(moments[at].state)
            ):
                return at
        return None

    def _player(self, state: State) -> str:
        return self.players.deciding(self.match.seating.deciders(state), self.game.to_act(state) or 0)

    def _run(self) -> Self:
        """Go on until there is something to watch, a person is wanted, or the page is due an answer."""
        session, until = self, monotonic() + _SLICE_SECONDS
        while session.stage != "rolling" and (session.quick or not session.ui.animation.courses):
            waiting = session.settled()
            if waiting.stage != "running" or monotonic() > until:
                return session if session.ui.animation.courses else waiting
            menu = session.game.options(session.match.state)
            session = (
                session._given(menu[0]) if len(menu) == 1 else session.carried_out(session.computer_order())
            )
        return session

    def _given(self, order: object) -> Self:
        """An order that the people at the table roll for, if they have their own dice."""
        if not (self.real_dice and self.players.people and self._dice(order).needs):
            return self.carried_out(order)
        # Everybody watches the dice.
        ui = replace(self.drafting(order).ui, stage="rolling", animation=self.ui.animation.landed())
        return replace(self, looking=None, ui=ui)

    def _tried(self, order: object, dice: Dice) -> None:
        self.game.apply(self.match.state, order, dice)

    def _dice(self, order: object) -> Rolled[None]:
        so_far = throw(partial(self._tried, order), self.ui.faces)
        # The traceback's frames hold the whole state.
        return so_far._replace(needs=so_far.needs and so_far.needs.with_traceback(None))
