"""All that a game may supply: its `parts.py` has `PARTS`, and its screens' `screens.py` has `SCREENS`.

Each hook is a function that returns the thing, so that nothing of a game is imported until it is wanted.
This module alone names the types of higher layers, and only for the type checker.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from searoom.core.game import O, S

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from random import Random
    from types import ModuleType

    from searoom.core.events import Event
    from searoom.core.game import Advice, Game
    from searoom.core.geometry import Outline, Point
    from searoom.core.table import Table
    from searoom.drawing.effects import Effect
    from searoom.editing.setup import Setup
    from searoom.files.codec import Codec
    from searoom.files.lesson_terms import LessonTerms
    from searoom.files.scenario import Lesson
    from searoom.lessons.syllabus import Syllabus
    from searoom.play.debrief.valuation import Valuation
    from searoom.play.seats import Seating
    from searoom.play.step_odds import StepOdds
    from searoom.printing.printouts import Printouts
    from searoom.widgets.builder.fleets import FleetsPane
    from searoom.widgets.edition.model import EditionScreen
    from searoom.widgets.figures.view import Layers
    from searoom.widgets.play.order_controls import OrderControls
    from searoom.widgets.teach.draws import Draw

T = TypeVar("T", covariant=True)


class Lazy(Protocol[T]):
    def __call__(self) -> T: ...


@dataclass(frozen=True, kw_only=True)
class Parts(Generic[S, O]):
    """What needs no screen. `S` is the game's state, and `O` its orders."""

    game: Lazy[Game[S, O]]
    """The rules."""
    codec: Lazy[Codec[Any, S, O]]
    """Its states and orders, to and from files."""
    setup: Lazy[Setup[S]]
    """The builder's operations on its boards."""
    seating: Lazy[type[Seating[S, O]]] | None = None
    """Who may act and what is secret, if a seat is not simply a fleet with nothing hidden."""
    syllabus: Lazy[Syllabus] | None = None
    """Its lessons, in order."""
    lesson_terms: Lazy[LessonTerms[S]] | None = None
    """What its lessons' goals may ask for, beyond what any game's may."""
    effects: Lazy[Callable[[S, Iterable[Event]], tuple[Effect, ...]]] | None = None
    """The shots, crashes and sinkings to animate, given the events and the state that they led to."""
    hide: Lazy[Callable[[S, Random], Advice[O]]] | None = None
    """A captain who keeps out of the fight. A playtest asks whether that pays."""
    endings: Lazy[Mapping[str, str]] | None = None
    """For a playtest's report: by the clause that ends a game, a template with the blank `fleet`."""
    step_odds: Lazy[StepOdds[S, O]] | None = None
    """Quick odds for a step with many rolls."""
    valuation: Lazy[Valuation[S, O]] | None = None
    """For the debrief: its score, the odds of each attack, and what an order is worth."""
    arcs: Lazy[Callable[[S, str], Mapping[str, Outline]]] | None = None
    """A ship's arcs of fire by side, for `searoom.shapes`."""
    table_numbers: Lazy[Callable[[Table], Mapping[str, float]]] | None = None
    """The rulebook's marked numbers that grow with an edition's table."""
    printouts: Lazy[Printouts[Any, S]] | None = None
    """The table kit, and the ships' facts on a set-up sheet."""


@dataclass(frozen=True, kw_only=True)
class Screens(Generic[S, O]):
    """What it adds to the panels. With none of these, each panel has plain controls for it."""

    order_controls: Lazy[OrderControls[S, O]] | None = None
    """Orders by dragging, in place of a menu."""
    lesson_controls: Lazy[Callable[[Lesson], OrderControls[S, O]]] | None = None
    """The same, without those that a lesson hides."""
    fleets_pane: Lazy[type[FleetsPane[S]]] | None = None
    """The builder's controls for fleets."""
    edition: Lazy[EditionScreen[S]] | None = None
    """Model sizes, pictures and lists in the edition form."""
    figures: Lazy[ModuleType] | None = None
    """The module that has its rulebook's figures, by the names that the cells call."""
    layers: Lazy[Layers[S]] | None = None
    """What a figure can draw about one ship, such as arcs, by the name in `Figure.marks`."""
    order_to: Lazy[Callable[[S, str, Point], O]] | None = None
    """The legal order that takes a ship nearest to a point, for the figures of the scenario rules."""
    draw: Lazy[Draw] | None = None
    """The draw that its desk has made, for the print pack."""
