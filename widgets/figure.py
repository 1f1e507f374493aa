"""A rulebook figure: a shipped position on a live board, with its caption, dice, Reset and links."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, cast

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.events import Event, Fault, Illegal
from searoom.core.game import Game, O, Result, S, changed
from searoom.core.geometry import Box
from searoom.core.palette import BAD
from searoom.core.scene import Scene
from searoom.drawing.framing import action_frame
from searoom.drawing.marks import ghost
from searoom.files.links import pack
from searoom.files.reading import Source, scenario_from
from searoom.files.scenario import Scenario
from searoom.markup.readouts import objections, story
from searoom.markup.tags import join, tag
from searoom.widgets.actions import within
from searoom.widgets.board import BOARD, Board, Picture
from searoom.widgets.browser_link import Visit
from searoom.widgets.controls import button, link_box
from searoom.widgets.handles import Gesture, Handle
from searoom.widgets.house import Rulings, read_rulings, storage_key, under
from searoom.widgets.ship_handles import ship_handles, with_ship_dragged
from searoom.widgets.tray import Cup, Faces, Throw, roll, throw, tray


@dataclass(frozen=True)
class Trial(Generic[S, O]):
    """What the reader has set up: a position, what is ordered in it, and the dice rolled so far."""

    state: S
    orders: tuple[O, ...] = ()
    faces: Faces = ()
    choices: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else a figure lets the reader choose."""
    link: str = ""

    def edit(self, **changes: object) -> "Trial[S, O]":
        """With something changed, and so with the dice picked up again."""
        return changed(self, **{"faces": (), "link": "", **changes})

    def choose(self, **choices: object) -> "Trial[S, O]":
        return self.edit(choices={**self.choices, **choices})


@dataclass(frozen=True)
class Finding(Generic[S]):
    """What the engine makes of a trial: `faults`, or else a `throw` with its result or the dice it needs."""

    faults: tuple[Fault, ...]
    throw: Throw[Result[S]]

    @property
    def result(self) -> Result[S] | None:
        return self.throw.result


class Figure(Board[Trial[S, O]]):
    """Any position as a live board: drag its ships, roll its dice, and read what its steps come to.

    A chapter's figure overrides what it needs of `start`, `rule`, `scene`, `handles`, `dragged`,
    `controls` and `explain`.
    """

    lazy = True

    def __init__(self, source: Source) -> None:
        self.scenario = scenario_from(source)
        self.game = cast(Game[S, O], self.scenario.game)
        self.position = cast(S, self.scenario.state)
        self.name = "" if isinstance(source, Scenario) else str(source).rpartition("/")[2]
        self.remembers = (storage_key(self.game),)
        self.rulings: Rulings = {}
        self._found: tuple[Trial[S, O], Finding[S]] | None = None
        first = self._fresh()
        self.frame = self.framing(first)
        super().__init__(first)

    @property
    def scenario_now(self) -> Scenario:
        """The ships as the reader has left them."""
        return replace(self.scenario, state=self.model.state, steps=())

    def start(self, state: S) -> Trial[S, O]:
        """What the reader finds, and what Reset brings back. `state` has their house rules."""
        return Trial(state, tuple(cast(O, step.order) for step in self.scenario.steps))

    def framing(self, trial: Trial[S, O]) -> Box | None:
        """The part of the table to show: by default the ships and the orders' marks, with room to drag."""
        marks = (mark for order in trial.orders for mark in self.game.order_marks(trial.state, order))
        return action_frame(self.game, trial.state, marks) if self.scenario.kind == "position" else None

    def rule(self, trial: Trial[S, O], dice: Dice) -> Result[S]:
        state = trial.state
        events: tuple[Event, ...] = ()
        for order in trial.orders:
            state, more = self.game.apply(state, order, dice, free=True)
            events += more
        state, more = self.game.settle(state)
        return Result(state, events + more)

    def find(self, trial: Trial[S, O]) -> Finding[S]:
        if self._found is None or self._found[0] is not trial:
            faults = tuple(self.game.check(trial.state, setup=False))
            so_far: Throw[Result[S]] = Throw(None, ())
            try:
                if not faults:
                    so_far = throw(lambda dice: self.rule(trial, dice), trial.faces)
            except Illegal as illegal:
                faults = illegal.faults
            self._found = trial, Finding(faults, so_far)
        return self._found[1]

    def scene(self, trial: Trial[S, O], finding: Finding[S]) -> Scene:
        """The position with its orders drawn over it."""
        physical = any(fault.rule is None for fault in finding.faults)
        orders = () if physical else trial.orders
        marks = (mark for order in orders for mark in self.game.order_marks(trial.state, order))
        return self.game.scene(trial.state).marked(*marks)

    def handles(self, trial: Trial[S, O]) -> tuple[Handle, ...]:
        afloat = [ship.id for ship in trial.state.ships if ship.pose and ship.status == "afloat"]
        return tuple(
            h for ship in afloat for h in ship_handles(self.game, trial.state, ship, turn=len(afloat) < 5)
        )

    def dragged(self, model: Trial[S, O], gesture: Gesture) -> Trial[S, O]:
        return model.edit(state=with_ship_dragged(model.state, gesture))

    def controls(self, trial: Trial[S, O]) -> Markup:
        """What stands between the board and the explanation."""
        return Markup()

    def explain(self, trial: Trial[S, O], finding: Finding[S]) -> Markup:
        """Asked only where there are no faults. It is read aloud when it changes."""
        return story(self.game, trial.state, finding.result.events) if finding.result else Markup()

    def dice_tray(self, trial: Trial[S, O], finding: Finding[S]) -> Markup:
        return self.tray(finding)

    def tray(self, finding: Finding[S], label: str = "", *, real: bool = False) -> Markup:
        with within(self.rolled):
            return tray(finding.throw, label=label, real=real)

    def picture(self, model: Trial[S, O]) -> Picture | None:
        finding = self.find(model)
        placed = {ship.id for ship in model.state.ships if ship.pose}
        blamed = {ship for fault in finding.faults if fault.rule is None for ship in fault.ships} & placed
        rings = (ghost(self.game.hull(model.state, ship).points, BAD) for ship in sorted(blamed))
        return Picture(self.scene(model, finding).marked(*rings).framed(self.frame), self.handles(model))

    def stage(self, trial: Trial[S, O]) -> Markup:
        """The board. A figure with nothing to show on the table returns other markup, and no picture."""
        return BOARD

    def html(self, model: Trial[S, O]) -> Markup:
        finding = self.find(model)
        told = objections(self.game, model.state, finding.faults) or self.explain(model, finding)
        house = bool(self.rulings) and tag("span", "Your house rules apply", class_="house-mark")
        tools = (
            button("Reset", self.reset, class_="quiet"),
            button("Open in the builder", self.build, class_="quiet in-app"),
            button("Link", self.link, class_="quiet in-app", aria_label=f"Link to {self.scenario.name}"),
        )
        return tag(
            "div",
            tag("p", tag("b", self.scenario.name), " ", self.scenario.notes, house, class_="caption"),
            self.stage(model),
            tag("div", self.controls(model), data_key="controls"),
            tag("div", told, class_="readout", aria_live="polite", data_key="readout"),
            tag("div", self.dice_tray(model, finding), data_key="tray"),
            tag("div", *tools, class_="tools", data_key="tools"),
            join(model.link and link_box("A link to this figure", model.link)),
            class_="card live-figure",
            role="group",
            aria_label=self.scenario.name,
            data_figure=self.name,
        )

    def opened(self, model: Trial[S, O], visit: Visit) -> Trial[S, O]:
        return self.stored(model, "", visit.stored.get(storage_key(self.game)))

    def stored(self, model: Trial[S, O], key: str, text: str | None) -> Trial[S, O]:
        rulings = read_rulings(self.game, text)
        if rulings == self.rulings:
            return model
        self.rulings = rulings
        return self.reset(model)

    def reset(self, model: Trial[S, O]) -> Trial[S, O]:
        first = self._fresh()
        self.frame = self.framing(first)
        self.fit()
        return first

    def rolled(self, model: Trial[S, O], change: Callable[[Cup], Cup]) -> Trial[S, O]:
        if self.find(model).faults:
            return model
        return model.edit(faces=change(Cup(partial(self.rule, model), model.faces)).faces)

    def roll_again(self, model: Trial[S, O]) -> Trial[S, O]:
        return self.rolled(model, partial(roll, afresh=True))

    def build(self, model: Trial[S, O]) -> Trial[S, O]:
        self.browser.go(f"build.ipynb#s={pack(self.scenario_now)}")
        return model

    def link(self, model: Trial[S, O]) -> Trial[S, O]:
        link = self.browser.link(self.browser.address.rpartition("/")[2] or "index.ipynb", f"fig-{self.name}")
        return replace(model, link="" if model.link else link)

    def _fresh(self) -> Trial[S, O]:
        return self.start(under(self.position, self.rulings))
