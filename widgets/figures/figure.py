"""A rulebook figure: a shipped position on a live board, with its caption, dice, Reset and links."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, Protocol, cast, runtime_checkable

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.events import Event, Fault, Illegal
from searoom.core.game import O, Result, S
from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.palette import BAD
from searoom.core.refusal import Refusal
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.effects import effects_in
from searoom.drawing.framing import action_frame
from searoom.drawing.marks import ghost
from searoom.drawing.svg import to_svg
from searoom.editions.rehearsal import clauses_played
from searoom.files.links import pack
from searoom.files.scenario import Scenario, Step
from searoom.markup.readouts import cite, happened, objections, result, thrown
from searoom.markup.tags import join, tag
from searoom.markup.users_text import plain
from searoom.widgets.figures.dice_tray import DiceState, Faces, Rolled, roll, throw, tray
from searoom.widgets.figures.links import linked_position, position_fragment
from searoom.widgets.figures.scenario_board import ScenarioBoard
from searoom.widgets.figures.view import Layers, kept_in, layers_of
from searoom.widgets.maker_link import puzzle_link
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.board import BOARD, Picture, Snapshot
from searoom.widgets.toolkit.controls import button, link_box
from searoom.widgets.toolkit.handles import Gesture, Handle, happening
from searoom.widgets.toolkit.landmarks import Landmark, landmarks
from searoom.widgets.toolkit.panel import Message
from searoom.widgets.toolkit.ship_handles import carried, pose_of, ship_handles, with_ship


@runtime_checkable
class ShipOrder(Protocol):
    """An order that is given to one ship."""

    ship: str


@dataclass(frozen=True)
class Trial(Generic[S, O]):
    """What the reader has set up: a position, what is ordered in it, and the dice rolled so far."""

    state: S
    orders: tuple[O, ...] = ()
    faces: Faces = ()
    choices: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else a figure lets the reader choose."""
    link: str = ""

    def edit(
        self,
        *,
        state: S | None = None,
        orders: tuple[O, ...] | None = None,
        faces: Faces = (),
        choices: Mapping[str, Any] | None = None,
    ) -> "Trial[S, O]":
        """With something changed, and so with the dice picked up again."""
        orders = self.orders if orders is None else orders
        return Trial(state or self.state, orders, faces, self.choices if choices is None else choices)

    def choose(self, **choices: object) -> "Trial[S, O]":
        return self.edit(choices={**self.choices, **choices})


@dataclass(frozen=True)
class Finding(Generic[S]):
    """What the engine makes of a trial: `faults`, or else a `throw` with its result or the dice it needs."""

    faults: tuple[Fault, ...]
    throw: Rolled[Result[S]]

    @property
    def result(self) -> Result[S] | None:
        return self.throw.result


class Figure(ScenarioBoard[S, O, Trial[S, O]]):
    """Any position as a live board: drag its ships, roll its dice, and read what its steps come to.

    A chapter's figure overrides what it needs of `start`, `rule`, `scene`, `handles`, `ship_dragged`,
    `controls` and `explain`.
    """

    lazy = True
    clauses: tuple[str, ...] = ()
    """Those that it shows, besides the ones that its steps cite."""
    task = ""
    """A template for what the reader is to do, where the scenario has no notes."""
    _found: tuple[Trial[S, O], Finding[S]] | None = None

    def scenario_of(self, model: Trial[S, O]) -> Scenario:
        """The ships as the reader has left them, with what they have ordered as its steps."""
        scenario = replace(self.scenario, state=model.state)
        if not model.orders or model.orders == tuple(step.order for step in scenario.steps):
            return scenario
        return replace(scenario, kind="position", steps=tuple(map(Step, model.orders)))

    @property
    def scenario_now(self) -> Scenario:
        """The ships as the reader has left them."""
        return replace(self.scenario_of(self.model), kind=self.scenario.kind, steps=())

    def start(self, state: S) -> Trial[S, O]:
        return Trial(state, tuple(cast(O, step.order) for step in self.scenario.steps))

    def framing(self, trial: Trial[S, O]) -> Box | None:
        """The part of the table to show: the ships, the land and the orders' marks, with room to drag."""
        state = trial.state
        marks = [mark for order in trial.orders for mark in self.game.order_marks(state, order)]
        marks += (Area(land.outline) for land in state.terrain)
        return action_frame(self.game, state, marks) if self.scenario.kind == "position" else None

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
            so_far: Rolled[Result[S]] = Rolled(None, ())
            try:
                if not faults:
                    so_far = throw(lambda dice: self.rule(trial, dice), trial.faces)
            except Illegal as illegal:
                faults = illegal.faults
            self._found = trial, Finding(faults, so_far)
        return self._found[1]

    def table(self, state: S) -> Scene:
        return self.game.scene(state, zones=self.shows("zones"))

    def scene(self, trial: Trial[S, O], finding: Finding[S]) -> Scene:
        """The position with its orders drawn over it."""
        physical = any(fault.rule is None for fault in finding.faults)
        orders = trial.orders if self.shows("orders") and not physical else ()
        marks = (mark for order in orders for mark in self.game.order_marks(trial.state, order))
        return self.table(trial.state).marked(*marks)

    def focus(self, trial: Trial[S, O]) -> Iterable[str]:
        """The ships that marks such as "arcs" are drawn about: those with orders, or else the first fleet."""
        afloat = [ship for ship in trial.state.ships if ship.pose and ship.status == "afloat"]
        ordered = {order.ship for order in trial.orders if isinstance(order, ShipOrder)}
        return [s.id for s in afloat if s.id in ordered] or [
            s.id for s in afloat if s.fleet == afloat[0].fleet
        ]

    def layer(self, trial: Trial[S, O], mark: str) -> Iterable[Shape]:
        """One of the game's own marks."""
        layers: Layers[S] = layers_of(self.game.key)
        return (shape for ship in self.focus(trial) for shape in layers[mark](trial.state, ship))

    def handles(self, trial: Trial[S, O]) -> tuple[Handle[Trial[S, O]], ...]:
        afloat = [ship.id for ship in trial.state.ships if ship.pose and ship.status == "afloat"]
        return tuple(h for ship in afloat for h in self.ship_handles(trial, ship, turn=len(afloat) < 5))

    def ship_handles(
        self, trial: Trial[S, O], ship: str, *, turn: bool = False
    ) -> tuple[Handle[Trial[S, O]], ...]:
        """Its hull and perhaps its turning knob, which lead to `ship_dragged` and `ship_tapped`."""
        drag, tap = partial(self.ship_dragged, ship=ship), partial(self.ship_tapped, ship=ship)
        return ship_handles(self.game, trial.state, ship, turn=turn, on_drag=drag, on_tap=tap)

    def ship_dragged(self, model: Trial[S, O], gesture: Gesture, ship: str) -> Trial[S, O]:
        return model.edit(
            state=with_ship(model.state, ship, pose=carried(pose_of(model.state, ship), gesture))
        )

    def ship_tapped(self, model: Trial[S, O], gesture: Gesture, ship: str) -> Trial[S, O]:
        return model

    def controls(self, trial: Trial[S, O]) -> Markup:
        """What stands between the board and the explanation."""
        return Markup()

    def explain(self, trial: Trial[S, O], finding: Finding[S]) -> Markup:
        """One sentence, with the rest under "Why?". Asked only where there are no faults, and read aloud."""
        if finding.result is None:
            return result(tr("Roll the dice to see what happens."))
        return happened(self.game, trial.state, *finding.result)

    def objection(self, trial: Trial[S, O], finding: Finding[S]) -> Markup:
        return objections(self.game, trial.state, finding.faults)

    def dice_tray(self, trial: Trial[S, O], finding: Finding[S]) -> Markup:
        return self.tray(finding)

    def tray(self, finding: Finding[S], label: str = "", *, real: bool = False) -> Markup:
        with within(self.rolled):
            return tray(finding.throw, label=label, real=real)

    def picture(self, model: Trial[S, O]) -> Picture[Trial[S, O]] | None:
        finding = self.find(model)
        placed = {ship.id for ship in model.state.ships if ship.pose}
        blamed = {ship for fault in finding.faults if fault.rule is None for ship in fault.ships} & placed
        rings = (ghost(self.game.hull(model.state, ship).points, BAD) for ship in sorted(blamed))
        scene = self.scene(model, finding)
        asked = () if blamed else filter(self.shows, layers_of(self.game.key))
        marks = (*(shape for mark in asked for shape in self.layer(model, mark)), *scene.marks, *rings)
        shapes = scene.shapes if self.shows("names") else tuple(s for s in scene.shapes if not _is_name(s))
        scene = replace(scene, shapes=shapes, marks=marks, frame=self.box, measured=self.shows("grid"))
        seen = effects_in(self.scenario.game, *finding.result) if finding.result and self.acted(model) else ()
        return Picture(scene, self.handles(model), happening(seen))

    def snapshot(self, model: Trial[S, O]) -> Snapshot | None:
        picture = self.picture(model)
        return Snapshot(picture.scene, self.words()[0]) if picture else None

    def landmarks(self, model: Trial[S, O]) -> Iterable[Landmark]:
        return landmarks(self.scenario.game, model.state)

    def acted(self, trial: Trial[S, O]) -> bool:
        """Whether its shots and rams are seen to happen. A figure opens at rest."""
        return bool(trial.faces)

    def board_html(self, trial: Trial[S, O]) -> Markup:
        """The board. A figure with nothing to show on the table returns other markup, and no picture."""
        return BOARD

    def readout(self, trial: Trial[S, O]) -> Markup:
        finding = self.find(trial)
        if finding.faults:
            return self.objection(trial, finding)
        return join(finding.result and thrown(finding.throw.rolls), self.explain(trial, finding))

    def words(self) -> tuple[str, str]:
        """Its title and its one instruction. An author's own are never translated."""
        name, notes = self.scenario.name, self.scenario.notes
        return (tr(name), tr(notes)) if self.in_book else (name, plain(notes) or tr(self.task))

    def remarks(self, trial: Trial[S, O]) -> Markup:
        """Where it does not follow the reader's edition."""
        terms, finding = self.edition and self.edition.edition, self.find(trial)
        kept = tr("This figure keeps the book's sizes and distances, not your edition's.")
        said = [] if self.fits else [kept]
        if terms and terms.rulings:
            told: list[Fault | Event] = [*finding.faults, *(finding.result.events if finding.result else ())]
            cited = {*self.clauses, *clauses_played(self.scenario), *(each.rule for each in told)}
            if reworded := [rule for rule in terms.rulings if rule in cited]:
                rules = Markup(", ").join(map(cite, reworded))
                said.append(
                    tr(
                        "This figure plays the book's rule, not your edition's wording of {rules}.",
                        rules=rules,
                    )
                )
        return join(*(tag("p", sentence, class_="edition-remark") for sentence in said))

    def tools(self, model: Trial[S, O]) -> Markup:
        title = self.words()[0]
        buttons = (
            button(tr("Reset"), self.reset, class_="quiet"),
            button(tr("Open in the builder"), self.build, class_="quiet in-app"),
            bool(model.state.ships)
            and button(tr("Make this a puzzle"), self.make_a_puzzle, class_="quiet in-app"),
            button(tr("Link"), self.link, class_="quiet in-app", aria_label=tr("Link to {name}", name=title)),
        )
        return tag("div", *buttons, class_="tools", data_key="tools")

    def html(self, model: Trial[S, O]) -> Markup:
        title, task = self.words()
        return tag(
            "div",
            tag("p", title and tag("b", title), " ", task, class_="caption"),
            self.board_html(model),
            tag("div", self.controls(model), data_key="controls"),
            tag("div", self.readout(model), class_="readout", aria_live="polite", data_key="readout"),
            tag("div", self.dice_tray(model, self.find(model)), data_key="tray"),
            self.remarks(model),
            self.tools(model),
            join(model.link and link_box(tr("A link to this figure"), model.link)),
            class_="card live-figure",
            role="group",
            aria_label=title or tr("A figure"),
            data_figure=self.name,
        )

    def posed(self) -> Trial[S, O]:
        """What a still shows. A figure that waits for the reader's first drag makes that drag itself."""
        return self.model

    def still(self, width: float) -> Markup:
        """Its picture and its result, for a page on which nothing can be pressed."""
        trial = self.posed()
        picture, title = self.picture(trial), self.words()[0]
        drawn = Markup(to_svg(picture.scene, width, title)) if picture else self.board_html(trial)
        figure = tag("figure", tag("figcaption", tag("b", title)), drawn)
        return join(figure, self.readout(trial), self.remarks(trial))

    def rolled(self, model: Trial[S, O], change: Callable[[DiceState], DiceState]) -> Trial[S, O]:
        if self.find(model).faults:
            return model
        return model.edit(faces=change(DiceState(partial(self.rule, model), model.faces)).faces)

    def roll_again(self, model: Trial[S, O]) -> Trial[S, O]:
        return self.rolled(model, partial(roll, afresh=True))

    def build(self, model: Trial[S, O]) -> Trial[S, O]:
        self.browser.go(f"build.ipynb#s={pack(self.scenario_now)}")
        return model

    def make_a_puzzle(self, model: Trial[S, O]) -> Trial[S, O]:
        self.browser.go(puzzle_link(self.scenario_of(model)))
        return model

    def link(self, model: Trial[S, O]) -> Trial[S, O]:
        """With what the reader has made. If the figure could not show that again, the builder does."""
        page, fragment = self.browser.address.rpartition("/")[2] or "index.ipynb", self._anchor
        if model.edit() != self.start(cast(S, self.scenario.state)).edit():
            steps = tuple(map(Step, model.orders))
            made = replace(self.scenario, kind="position", state=model.state, steps=steps, name="", notes="")
            fragment = position_fragment(fragment, made, model.choices)
            if not self._brings_back(model, fragment):
                page, fragment = "build.ipynb", f"s={pack(self.scenario_now)}"
        return replace(model, link="" if model.link else self.browser.link(page, fragment))

    def opened(self, model: Trial[S, O], fragment: str) -> Trial[S, O]:
        return self.linked(model, fragment)

    def linked(self, model: Trial[S, O], fragment: str) -> Trial[S, O]:
        """Reset still brings back the figure's own position."""
        if (found := linked_position(self._anchor, fragment)) is None:
            return model
        (made, choices), own = found, self.scenario
        if made.game.key != self.game.key:
            raise Refusal(tr("This link is damaged, so the figure is as the book has it."))
        state, orders = cast(S, made.state), tuple(cast(O, step.order) for step in made.steps)
        try:
            self.scenario = made if orders else replace(own, state=state)
            first = self.start(state)
        finally:
            self.scenario = own
        return first.edit(state=state, orders=orders).choose(**choices)

    def _brings_back(self, model: Trial[S, O], fragment: str) -> bool:
        try:
            return self.scenario_of(self.linked(model, fragment)).state == self.scenario_of(model).state
        except Refusal:
            return False

    @property
    def _anchor(self) -> str:
        return self.browser.anchor or f"fig-{self.name}"

    def _gesture(self, message: Message) -> Gesture | None:
        gesture = super()._gesture(message)
        if gesture is None or not gesture.handle:
            return gesture
        return kept_in(self.box or self.model.state.table.box, self._handles[gesture.handle], gesture)


def _is_name(shape: Shape) -> bool:
    return isinstance(shape, Label) and bool(shape.emblem)
