"""A match with people at it: who plays each fleet, who is looking, and what the page is waiting for."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import AnyGame, State, changed
from searoom.core.geometry import Box, Pose
from searoom.core.language import template
from searoom.drawing.effects import Effect, effects_in
from searoom.files.scenario import Scenario
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.widgets.figures.dice_tray import Faces
from searoom.widgets.play.order_controls import Draft, OrderControls, order_controls_for
from searoom.widgets.toolkit.storage.kinds import SAVED_GAMES

PERSON = "person"
PLAYERS = {
    PERSON: template("A person"),
    "easy": template("The computer: easy"),
    "good": template("The computer: good"),
}
_MOST_EFFECTS = 12

Stage = Literal["running", "gliding", "handing over", "ordering", "rolling", "paused", "over"]
"""While it is "running", the computer's orders and those with only one answer make themselves."""


@dataclass(frozen=True)
class Session:
    """Its match is never changed: `moved` works on a copy."""

    match: Match
    players: tuple[str, ...]
    stage: Stage = "running"
    real_dice: bool = False
    quick: bool = False
    """The computer's ships move several at a time."""
    draft: Draft[object] | None = None
    faces: Faces = ()
    hint: str = ""
    slip: str = ""
    """What was wrong with the dice that were last typed."""
    shared: bool = False
    """Whether others may be watching, even if only one fleet is a person's now."""
    looking: int | None = None
    """Of several people at one screen, the fleet whose cards are face up."""
    courses: Mapping[str, tuple[Pose, ...]] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    landing: tuple[Effect, ...] = ()
    """The effects that wait for the ships now gliding to arrive."""
    sailed_from: int = 0
    """The moment at which the ships now gliding set out."""
    told_from: int = 0
    """The moment since which there is news."""
    whole_log: bool = False
    close_up: bool = False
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
    def people(self) -> list[int]:
        return [fleet for fleet, player in enumerate(self.players) if player == PERSON]

    @property
    def watched(self) -> bool:
        """Whether a fleet's cards are shown only when its own player asks."""
        return self.shared or len(self.people) != 1

    @property
    def viewer(self) -> int | None:
        return self.looking if self.watched else self.people[0]

    @cached_property
    def view(self) -> State:
        return self.match.view(self.viewer)

    def but(self, **changes: object) -> Self:
        return changed(self, **changes)

    def news(self, since: int) -> Iterator[Event]:
        for moment in self.match.moments[since + 1 : self.match.at + 1]:
            yield from (event.seen_by(self.viewer) for event in moment.events)

    def asks_a_person(self, state: State) -> bool:
        if self.game.to_act(state) not in self.people:
            return False
        return self.needs_privacy(state) or len(self.game.options(state)) > 1

    def needs_privacy(self, state: State) -> bool:
        return self.watched and self.controls.is_private(state)

    def is_over(self) -> bool:
        return self.match.to_act is None

    def frame(self) -> Box | None:
        """The whole table, or in close-up the ship in hand and the water that she can reach."""
        pose = self.close_up and self.draft and self.draft.ship and self.view.ship(self.draft.ship).pose
        half = min(self.view.table) / 4
        return Box.around([pose.ahead(half / 3).at], half) if pose else None

    def settled(self) -> Self:
        """With whatever the page must wait for at this moment, and a key to be saved under."""
        if not self.key:
            return self.but(key=SAVED_GAMES.key(SAVED_GAMES.new_id())).settled()
        if self.is_over():
            return self.but(stage="over", draft=None)
        if not self.asks_a_person(self.match.state):
            return self.but(stage="running")
        if self.needs_privacy(self.match.state) and self.looking != self.match.to_act:
            return self.but(stage="handing over")
        return self.but(stage="ordering", draft=self.controls.propose(self.view, self.draft))

    def wanting(self) -> str:
        """What must be done before there is an order for the main button, if anything."""
        return self.controls.wanting(self.view, self.draft) if self.draft else ""

    @property
    def wanted_at(self) -> str:
        """Where on the page that is done."""
        return '[data-key="controls"] button'

    def redrafted(self, draft: Draft[object]) -> Self:
        """After the person has worked on the order in hand."""
        return self.but(draft=draft, hint="")

    def drafting(self, order: object) -> Self:
        return self.but(draft=self.controls.adopt(self.view, order))

    def rolled(self, dice: Dice) -> object:
        """The draft as a rule that wants dice."""
        assert self.draft
        return self.game.apply(self.match.state, self.draft.order, dice)

    def computer_order(self) -> object:
        return advice(self.match, self.players[self.match.to_act or 0]).order

    def carried_out(self, order: object) -> Self:
        return self.moved(order)

    def moved(self, order: object, faces: Faces | None = None) -> Self:
        """After an order, with the match's own dice unless faces are given."""
        before, match = self.match.state, self._copied()
        events = match.apply(order, faces)
        courses = dict(self.courses)
        for was, now in zip(before.ships, match.state.ships, strict=True):
            if was.pose and now.pose and now.pose != was.pose:
                way = (*self.controls.course(before, order, was.id), now.pose)
                courses[was.id] = courses.get(was.id, (was.pose,)) + way
        # Cards stay up only while one player's private step goes on, with nothing for the others to see.
        private = (
            all(map(self.controls.is_private, (before, match.state))) and before.turn == match.state.turn
        )
        looking = self.looking if private and not courses and match.to_act == self.looking else None
        sailed_from = self.sailed_from if self.courses else self.match.at
        changes = {"match": match, "courses": courses, "sailed_from": sailed_from, "looking": looking}
        when, earlier = ("landing", self.landing) if courses else ("effects", self.effects)
        changes[when] = (*earlier, *effects_in(self.game, match.view(None), events))[-_MOST_EFFECTS:]
        return self.but(**changes, stage="gliding" if courses else "running", faces=(), hint="", slip="")

    def landed(self) -> Self:
        """Once the ships that were gliding have arrived."""
        return self.but(courses={}, effects=self.landing, landing=()) if self.courses else self

    def at(self, moment: int, stage: Stage) -> Self:
        """At another moment of the same match, earlier or undone."""
        match = self._copied()
        match.go_to(moment)
        cleared: dict[str, object] = {"courses": {}, "draft": None, "faces": (), "hint": "", "looking": None}
        cleared |= {"slip": "", "effects": (), "landing": ()}
        return self.but(match=match, stage=stage, told_from=max(0, match.at - 1), **cleared)

    def branched(self) -> Self:
        """A game of its own from this moment, which leaves the saved one as it was."""
        match = self._copied()
        del match.moments[match.at + 1 :]
        return self.but(match=match, key="", branch=bool(self.key))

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

    def _copied(self) -> Match:
        match = copy(self.match)
        match.moments = list(match.moments)
        return match
