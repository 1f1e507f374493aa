"""All that a game's screen is given: one seat's view, its own state, and a client to give orders through."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeVar, cast

from markupsafe import Markup

from searoom.core.game import AnyGame, State
from searoom.core.geometry import Box, Outline, Pose
from searoom.core.scene import Shape
from searoom.drawing.effects import Effect, effects_in
from searoom.play.match import MatchMoment
from searoom.play.view import SeatView
from searoom.widgets.figures.dice_tray import DiceState, Faces, Rolled
from searoom.widgets.play.order_controls import Draft, OrderControls

Stage = Literal["running", "gliding", "handing over", "talking", "ordering", "rolling", "paused", "over"]
"""While it is "running", the computer's orders and those with only one answer make themselves."""

CONTROLS = '[data-key="controls"] button'
GLIDE_SECONDS = 0.55
_MOST_EFFECTS = 12


class Animation(NamedTuple):
    effects: tuple[Effect, ...] = ()
    origin: State | None = None
    """The view from which the ships now gliding set out."""
    courses: Mapping[str, tuple[Pose, ...]] = {}
    landing: tuple[Effect, ...] = ()
    """The effects that wait for those ships to arrive."""

    def after(
        self, before: State, moment: MatchMoment, controls: OrderControls[State, object], viewer: int | None
    ) -> "Animation":
        """With the moves and the effects of the step that led from a state to a moment."""
        game, origin, courses = controls.game, self.origin, dict(self.courses)
        for was, now in zip(before.ships, moment.state.ships, strict=True):
            if moment.step and was.pose and now.pose and now.pose != was.pose:
                origin, so_far = origin or game.view(before, viewer), courses.get(was.id, (was.pose,))
                courses[was.id] = (*so_far, *controls.course(before, moment.step.order, was.id), now.pose)
        public = [event.seen_by(None) for event in moment.events]
        seen = effects_in(game, game.view(moment.state, None), public)
        if courses:
            return Animation(self.effects, origin, courses, (*self.landing, *seen)[-_MOST_EFFECTS:])
        return self._replace(effects=(*self.effects, *seen)[-_MOST_EFFECTS:])

    def landed(self) -> "Animation":
        return Animation(self.landing) if self.courses else self


@dataclass(frozen=True)
class ScreenState:
    """What belongs to one device, and not to the match."""

    stage: Stage = "running"
    draft: Draft[object] | None = None
    hint: str = ""
    faces: Faces = ()
    dice_error: str = ""
    animation: Animation = field(default_factory=Animation)
    told_from: int = 0
    """The moment since which there is news."""
    whole_log: bool = False
    close_up: bool | None = None
    """Until the player chooses, it goes by the size of the board."""
    warning: Markup | None = None
    """Against the draft, which the next press of the main button gives all the same."""
    debrief: "MatchClient | None" = None
    """While it is open, it has the board and the page."""


@dataclass(frozen=True)
class Screen:
    view: SeatView
    ui: ScreenState
    controls: OrderControls[State, object]
    people: tuple[int, ...] = ()
    """The fleets that people play at this device."""
    can_peek: bool = False
    """Whether the fleet to act has cards that it may turn up, and down again."""
    dice: Rolled[None] | None = None
    """The draft's rolls so far, while real dice are being tapped in."""
    box: Box | None = None
    """The part of the table to show, if it is fixed."""
    first_step: str = ""
    """What a lesson wants done before there is an order for the main button."""
    wanted_at: str = CONTROLS
    """Where on the page that is done, or whatever else the draft lacks."""
    seats: tuple[str, ...] = ()
    """The seats that people hold at this device. With none, the controls are the whole fleet's."""
    plans: Mapping[str, object] = field(default_factory=dict)
    """The sketches of the crew whose view this is, by seat."""
    silent: bool = False
    talker: int | None = None
    """The fleet whose talk a shared device is waiting for."""
    marks: tuple[Shape, ...] = ()
    """Drawn on the board, under those of the draft."""
    interest: Outline = ()
    """What a close-up must show, besides the ship in hand."""
    warns: bool = False
    """Whether the player wants a warning before a plainly bad order."""

    @property
    def game(self) -> AnyGame:
        return self.view.game

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def is_choosing_in_private(self) -> bool:
        return self.ui.stage == "ordering" and self.view.seating.is_private(self.state)

    @property
    def actor(self) -> int | None:
        """The fleet that the screen is waiting for."""
        return self.view.to_act if self.talker is None else self.talker

    @cached_property
    def acting(self) -> State:
        """What the controls work on: the state as the seats held here may act in it, or may sketch."""
        ui, seating = self.ui, self.view.seating
        if ui.stage == "talking" and ui.draft:
            return seating.sketching(self.state, ui.draft.ship) or self.state
        return (
            seating.narrowed(self.state, self.seats) if self.seats and ui.stage == "ordering" else self.state
        )

    @property
    def sketchers(self) -> list[str]:
        """The seats held here, in the crew whose view this is, that have a move to plan."""
        seating, state = self.view.seating, self.state
        own = (s.id for s in seating.seats(state) if s.id in self.seats and s.fleet == self.view.fleet)
        return [seat for seat in own if seating.sketching(state, seat)]

    def sketch_of(self, seat: str) -> Draft[object]:
        """The draft with which one of the sketchers is taken in hand."""
        view = self.view.seating.sketching(self.state, seat) or self.state
        plan = self.plans.get(seat)
        return self.controls.adopt(view, plan) if plan else self.controls.propose(view, None)


@dataclass(frozen=True)
class MatchClient(ABC):
    """The model that a screen's controls act on. Each method returns the next, or raises a Refusal.

    A client that has no talk, no real dice or no cards to turn leaves those methods as they are.
    """

    ui: ScreenState = field(default=ScreenState(), kw_only=True)

    @property
    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def give(self, *orders: object) -> Self:
        """One press may come to several orders, as when a line of ships advances."""

    def sketch(self, seat: str, order: object) -> Self:
        """Show the crew a move, during the talk."""
        return self

    def ready(self) -> Self:
        """End the talk, for the seats held here."""
        return self

    def roll(self, change: Callable[[DiceState], DiceState]) -> Self:
        """After a control of the dice tray."""
        return self

    def look(self, fleet: int | None, *, alone: bool = False) -> Self:
        """With the cards of the fleet to act face up, or with None face down. `alone` leaves them up."""
        return self

    @abstractmethod
    def ticked(self) -> Self:
        """Once a glide is over, or while others give their orders."""

    @property
    def stage(self) -> Stage:
        return self.ui.stage

    @property
    def wait(self) -> float | None:
        """Seconds until it should be `ticked`."""
        return {"gliding": GLIDE_SECONDS, "running": 0.0}.get(self.stage)

    @property
    def in_front(self) -> "MatchClient":
        """The client whose screen is shown."""
        return self.ui.debrief or self

    def with_front(self, change: "Callable[[MatchClient], MatchClient]") -> Self:
        if self.ui.debrief:
            return self.with_ui(replace(self.ui, debrief=change(self.ui.debrief)))
        return cast(Self, change(self))

    def with_ui(self, ui: ScreenState) -> Self:
        return replace(self, ui=ui)

    def redrafted(self, draft: Draft[object]) -> Self:
        """After the person has worked on the order in hand."""
        return self.with_ui(replace(self.ui, draft=draft, hint="", warning=None))

    def sketched(self) -> Self:
        """In the talk, a draft that has been let go is shown to the crew."""
        draft = self.ui.draft
        return self.sketch(draft.ship, draft.order) if draft and self.stage == "talking" else self

    def drafting(self, order: object, hint: str = "") -> Self:
        screen = self.screen
        draft = screen.controls.adopt(screen.acting, order)
        return self.with_ui(replace(self.ui, draft=draft, hint=hint, warning=None))


Client = TypeVar("Client", bound=MatchClient)
