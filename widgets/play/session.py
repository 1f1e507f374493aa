"""A match played at one device. It holds every secret, and chooses which view the screen is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from time import monotonic
from typing import Self

from searoom.core.dice import Dice
from searoom.core.game import AnyGame, State
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.play.captains import advice
from searoom.play.crews import Crews, crew_advice, crew_plan, moving_order
from searoom.play.match import Match
from searoom.widgets.figures.dice_tray import DiceState, Faces, Rolled, throw
from searoom.widgets.play.order_controls import Draft, OrderControls, order_controls_for
from searoom.widgets.play.players import CREW, PERSON, Players
from searoom.widgets.play.screen import Animation, MatchClient, Screen, ScreenState, Stage
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES

_SLICE_SECONDS = 0.2


@dataclass(frozen=True)
class Session(MatchClient):
    """Its match is never changed: `moved` works on a copy."""

    match: Match
    players: Players
    real_dice: bool = False
    warns: bool = False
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
    said: Crews = field(default_factory=Crews)
    queued: tuple[object, ...] = ()
    """The rest of an order that comes to several steps, each of which may wait for real dice."""
    midway: tuple[int, ...] = ()
    """The moments between such steps, which Undo and Redo pass over."""

    @property
    def crews(self) -> Crews:
        return replace(self.said, talkers=self.players.talkers)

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
        live = self.stage not in ("paused", "over")
        return Screen(
            match.seen_by(self.viewer),
            self.ui,
            self.controls,
            self.players.people,
            peek,
            dice,
            seats=self.players.held,
            plans=self.crews.plans(match, self.viewer),
            silent=live and self.crews.is_silent(match),
            talker=self._talker() if live else None,
            warns=self.warns,
        )

    def give(self, *orders: object) -> Self:
        said, at = self.said, self.match.at
        steps: Sequence[object] = orders
        if faults := self.game.faults(self.match.state, orders[0]):
            raise Refusal(self.game.say(self.screen.state, faults[0]))
        if self._in_a_crew():
            said, steps = self.crews.decided(self.match, self.players.held, *orders)
        ui = replace(self.ui, told_from=at, animation=self.ui.animation._replace(effects=()))
        midway = (*(moment for moment in self.midway if moment < at), *range(at + 1, at + len(steps)))
        session = replace(self, ui=ui, said=said, queued=tuple(steps[1:]), midway=midway)
        return (session._given(steps[0]) if steps else session)._run()

    def sketch(self, seat: str, order: object) -> Self:
        return replace(self, said=self.crews.sketched(self.match, seat, order))._with_plans()

    def ready(self) -> Self:
        crew = [seat.id for seat in self.players.by_seat if seat.fleet == self._talker()]
        ui = replace(self.ui, draft=None, hint="", told_from=self.match.at, animation=Animation())
        return replace(self, said=self.crews.readied(self.match, crew), looking=None, ui=ui)._run()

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
        seating = self.match.seating
        if self.watched and seating.may_use_secret(state):
            return True
        return len(self.game.options(seating.narrowed(state, self.players.held))) > 1

    def is_over(self) -> bool:
        return self.match.to_act is None

    def proposal(self, view: State) -> Draft[object]:
        return self.controls.propose_soundly(view, self.ui.draft)

    def computer_order(self) -> object:
        return advice(self.match, self._player(self.match.state)).order

    def carried_out(self, order: object) -> Self:
        return self.moved(order)

    def settled(self) -> Self:
        """With whatever the page must wait for at this moment, and a key to be saved under."""
        match, ui, talker = self.match, self.ui, self._talker()
        if self.is_over():
            ui = replace(ui, stage="over", draft=None)
        elif talker is not None:
            ui = replace(ui, stage="talking" if self.viewer == talker else "handing over", draft=None)
        elif (
            self.queued
            or self.crews.closing(match)
            or self._crewmate()
            or not self.asks_a_person(match.state)
        ):
            ui = replace(ui, stage="running")
        elif self.viewer != match.to_act and match.seating.is_private(match.state):
            ui = replace(ui, stage="handing over")
        else:
            view = match.seating.narrowed(match.view(self.viewer), self.players.held)
            ui = replace(ui, stage="ordering", draft=self.proposal(view), warning=None)
        session = replace(self, ui=ui, key=self.key or SAVED_GAMES.key(SAVED_GAMES.new_id()))
        return session._talking() if ui.stage == "talking" else session

    def moved(self, order: object, faces: Faces | None = None) -> Self:
        """After an order, with the match's own dice unless faces are given."""
        before, match, viewer = self.match.state, self.match.copy(), None if self.watched else self.viewer
        match.apply(order, faces)
        animation = self.ui.animation.after(before, match.moments[match.at], self.controls, viewer)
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
        said = Crews(turn=self.said.turn, sketches=self.said.sketches)
        return replace(self, match=match, looking=None, ui=ui, said=said, queued=())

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
            if at not in self.midway and (
                step is None
                or (self.real_dice and step.dice and len(self.game.options(moments[at].state)) == 1)
                or (
                    self.asks_a_person(moments[at].state)
                    and not self._by_crewmate(moments[at].state, step.order)
                )
            ):
                return at
        return None

    def _player(self, state: State) -> str:
        return self.players.deciding(self.match.seating.deciders(state), self.game.to_act(state) or 0)

    def _in_a_crew(self) -> bool:
        """Whether the next step is for one or more seats of a crew."""
        return any(
            self.players.by_fleet[s.fleet] == CREW for s in self.match.seating.deciders(self.match.state)
        )

    def _crewmate(self) -> str | None:
        """A computer crewmate who has yet to choose. They go first, so that people see their fire."""
        crews = self.players.crews
        deciders = self.crews.deciders(self.match) if crews else ()
        return next((seat for seat in deciders if crews.get(seat, PERSON) != PERSON), None)

    def _by_crewmate(self, state: State, order: object) -> bool:
        seating = self.match.seating
        owners = {self.players.by_seat[s] for s in seating.deciders(state) if seating.owns(state, s, order)}
        return bool(owners) and PERSON not in owners

    def _talker(self) -> int | None:
        """The fleet whose talk is due. Crews at one screen take it in turns."""
        unready = self.crews.unready(self.match) if self.crews.waits_for_talk(self.match) else ()
        return next((seat.fleet for seat in self.players.by_seat if seat.id in unready), None)

    def _with_plans(self) -> Self:
        """The computer crewmates show theirs, each allowing for those who move before it."""
        match, said = self.match, self.crews
        crew = {seat.id: who for seat, who in self.players.by_seat.items() if seat.fleet == self.viewer}
        for seat in moving_order(match.seating, match.state):
            if crew.get(seat, PERSON) != PERSON:
                said = said.sketched(
                    match, seat, crew_plan(match, seat, crew[seat], said.plans(match, self.viewer))
                )
        return replace(self, said=said)

    def _talking(self) -> Self:
        screen = (session := self._with_plans()).screen
        return session.redrafted(screen.sketch_of(screen.sketchers[0])) if screen.sketchers else session

    def _run(self) -> Self:
        """Go on until there is something to watch, a person is wanted, or the page is due an answer."""
        session, until = self, monotonic() + _SLICE_SECONDS
        while session.stage != "rolling" and (
            session.quick or session.queued or not session.ui.animation.courses
        ):
            waiting = session.settled()
            if waiting.stage != "running" or monotonic() > until:
                return session if session.ui.animation.courses else waiting
            session = session._unasked()
        return session

    def _unasked(self) -> Self:
        """After a step for which no person is wanted."""
        match, crews = self.match, self.crews
        if self.queued:
            return replace(self, queued=self.queued[1:])._given(self.queued[0])
        if closing := crews.closing(match):
            return self.carried_out(closing)
        if not self._in_a_crew():
            menu = self.game.options(match.state)
            return self._given(menu[0]) if len(menu) == 1 else self.carried_out(self.computer_order())
        if mate := self._crewmate():
            seats = [mate]
            order = crew_advice(match, seats, self.players.crews[mate], crews.sketch_of(match, mate)).order
        else:
            seats = crews.deciders(match)
            order = self.game.options(match.seating.narrowed(match.state, seats))[0]
        said, steps = crews.decided(match, seats, order)
        session = replace(self, said=said)
        for step in steps:
            session = session.carried_out(step)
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
