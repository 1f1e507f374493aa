"""A finished game gone over again: the model behind the debrief, and behind another try at a moment."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist
from typing import Literal, Self

from searoom.core.game import State
from searoom.core.geometry import Outline, Point
from searoom.core.language import tr, trc
from searoom.core.palette import BAD, GOLD, GOOD
from searoom.core.refusal import Refusal
from searoom.core.scene import Area, Label, Lines, Shape, points_of
from searoom.play.debrief.results import Moment, Review
from searoom.play.debrief.reviewer import Reviewer
from searoom.play.match import Match
from searoom.widgets.play.order_controls import OrderControls, order_controls_for
from searoom.widgets.play.screen import CONTROLS, MatchClient, Screen, ScreenState

Subject = Literal["score", "roll", "done well", "moment"]
"""What the board is showing."""


@dataclass(frozen=True, kw_only=True)
class Debrief(MatchClient):
    """Its stage is "ordering" during another try, and otherwise "paused"."""

    match: Match
    """At the moment that the board shows."""
    fleet: int
    """Whose orders are gone over."""
    people: tuple[int, ...]
    ships: tuple[str, ...]
    """Those of the reader, whose moments come first."""
    reviewers: Mapping[int, Reviewer]
    """By fleet. Each goes on from where it stopped."""
    review: Review
    slice_seconds: float
    subject: Subject = "score"
    caption: str = ""
    answer: object = None
    """The order that has just solved the moment."""
    missed_by: float | None = None
    """The cost of the last try, if it was not good enough."""
    solved: frozenset[int] = frozenset()
    """The steps of the moments that have been."""

    @classmethod
    def of(
        cls, match: Match, people: Sequence[int], seats: Sequence[str] = (), slice_seconds: float = 0.2
    ) -> Self:
        """At the end of the game, for the first of the fleets that people played."""
        match, fleet = _at(match, len(match.moments)), next(iter(people), 0)
        ships = [ship.id for ship in match.state.ships if ship.id in seats]
        reviewer = Reviewer(match, [fleet], ships)
        return cls(
            ui=ScreenState("paused", close_up=False),
            match=match,
            fleet=fleet,
            people=tuple(people),
            ships=tuple(ships),
            reviewers={fleet: reviewer},
            review=reviewer.review,
            slice_seconds=slice_seconds,
        )

    @property
    def moments(self) -> list[Moment]:
        return sorted(self.review.moments_of(self.fleet), key=lambda moment: moment.ship not in self.ships)

    @property
    def moment(self) -> Moment | None:
        """The one whose order is about to be given on the board."""
        return next((moment for moment in self.moments if moment.step == self.match.at + 1), None)

    @cached_property
    def controls(self) -> OrderControls[State, object]:
        return order_controls_for(self.match.game)

    @cached_property
    def screen(self) -> Screen:
        view, draft, moment = self.match.seen_by(self.fleet), self.ui.draft, self.moment
        marks = tuple(self._marks(view.state))
        unchanged = draft and moment and draft.order == self._first_try(moment)
        return Screen(
            view,
            self.ui,
            self.controls,
            self.people,
            first_step=tr("First change the order") if unchanged else "",
            wanted_at=f".handle:has(.knob), {CONTROLS}, .offers button",
            marks=() if draft else marks,
            interest=self._interest(view.state, marks),
        )

    @property
    def wait(self) -> float | None:
        return None if self.review.done else 0

    def ticked(self) -> Self:
        return replace(self, review=self.reviewers[self.fleet].work(self.slice_seconds))

    def of_fleet(self, fleet: int) -> Self:
        end = _at(self.match, len(self.match.moments))
        reviewer = self.reviewers.get(fleet) or Reviewer(end, [fleet], self.ships)
        reviewers = {**self.reviewers, fleet: reviewer}
        return replace(self.showing(self.match.at), fleet=fleet, reviewers=reviewers, review=reviewer.review)

    def showing(self, at: int, subject: Subject = "score", caption: str = "") -> Self:
        ui, match = ScreenState("paused", close_up=subject != "score"), _at(self.match, at)
        return replace(
            self, ui=ui, match=match, subject=subject, caption=caption, answer=None, missed_by=None
        )

    def trying(self, step: int) -> Self:
        """With the order that was given in hand, to be changed."""
        debrief = self.showing(step - 1, "moment")
        assert debrief.moment
        draft = self.controls.adopt(debrief.screen.state, self._first_try(debrief.moment))
        return debrief.with_ui(replace(debrief.ui, stage="ordering", draft=draft))

    def give(self, *orders: object) -> Self:
        """The order is judged, and not carried out."""
        game, state, moment = self.match.game, self.screen.state, self.moment
        assert moment
        order = next(filter(moment.decision.covers, orders), orders[0])
        if faults := game.faults(state, order):
            raise Refusal(game.say(state, faults[0]))
        if not moment.decision.covers(order):
            about = game.ship_name(state, moment.ship) if moment.ship else moment.fleet
            raise Refusal(tr("That order does not settle this moment, which is about {ship}.", ship=about))
        verdict = moment.decision.verdict(order)
        if verdict.grade != "good":
            return replace(self, missed_by=verdict.cost)
        return replace(
            self.showing(self.match.at, "moment"), answer=order, solved=self.solved | {moment.step}
        )

    def _first_try(self, moment: Moment) -> object:
        """The fault may have been to leave a ship idle, by an order to another."""
        decision = moment.decision
        return moment.order if decision.covers(moment.order) else decision.candidates[-1]

    def _marks(self, view: State) -> Iterator[Shape]:
        game, moment = self.match.game, self.moment
        if self.subject in ("roll", "done well"):
            step = self.match.moments[self.match.at + 1].step
            yield from game.order_marks(view, step.order) if step else ()
        elif moment:
            origin = _place(view, moment.ship)
            given = game.order_marks(view, moment.order) if moment.decision.covers(moment.order) else ()
            better = game.order_marks(view, moment.better_order if self.answer is None else self.answer)
            yield from _tinted(given, BAD, trc("an order", "✕ Given"), origin, dashed=True)
            yield from _tinted(better, GOOD, trc("an order", "✓ Better"), origin, dashed=False)
            if moment.ship and origin:
                yield Area(game.hull(view, moment.ship).points, None, GOLD, 3)

    def _interest(self, view: State, marks: Sequence[Shape]) -> Outline:
        """The orders, and the enemy that is nearest to them."""
        points = [point for mark in marks for point in points_of(mark)]
        enemies = [s.pose.at for s in view.ships if s.fleet != self.fleet and s.pose and s.status == "afloat"]
        if not points or not enemies:
            return tuple(points)
        return (*points, min(enemies, key=lambda enemy: min(dist(enemy, point) for point in points)))


def _at(match: Match, moment: int) -> Match:
    match = match.copy()
    match.go_to(moment)
    return match


def _place(view: State, ship: str | None) -> Point | None:
    pose = view.ship(ship).pose if ship else None
    return pose.at if pose else None


def _tinted(
    marks: Sequence[Shape], colour: str, name: str, origin: Point | None, *, dashed: bool
) -> Iterator[Shape]:
    """An order's marks in one colour, with a name at their far end in place of their measurements."""
    points: list[Point] = []
    for mark in marks:
        if isinstance(mark, Area):
            fill = mark.fill and colour
            yield mark._replace(
                fill=fill, stroke=colour, opacity=min(mark.opacity, 0.3) if fill else 1, dashed=dashed
            )
        elif isinstance(mark, Lines):
            yield mark._replace(stroke=colour, width=max(mark.width, 2), dashed=dashed)
        else:
            continue
        points += points_of(mark)
    if points:
        yield Label(
            max(points, key=lambda point: dist(point, origin or points[0])), name, colour, style="bold"
        )
