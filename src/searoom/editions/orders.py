"""The orders of a figure or a lesson: where they take the ships, and what they become under other rules."""

from contextlib import suppress
from dataclasses import replace

from searoom.core.game import State, changed
from searoom.core.geometry import Pose
from searoom.core.refusal import Refusal
from searoom.editions.rehearsal import rehearse
from searoom.files.lesson_keys import STEP_KEYS
from searoom.files.scenario import Scenario
from searoom.lessons.script import play_through


def tracks_of(book: Scenario) -> dict[str, list[Pose]]:
    """Where each ship starts, and where her own orders take her."""
    played: list[tuple[object, State]] = []
    if book.lesson is None:
        played += zip((step.order for step in book.steps), rehearse(book).states[1:], strict=False)
    for orders in filter(None, (book.lesson.solution, book.lesson.mistake) if book.lesson else ()):
        with suppress(Refusal):
            played += ((m.step.order, m.state) for m in play_through(book, orders)[0].moments if m.step)
    tracks = {ship.id: [ship.pose] for ship in book.state.ships if ship.pose}
    for order, state in played:
        ship = getattr(order, "ship", None)
        if ship in tracks and (pose := state.ship(ship).pose) and pose not in tracks[ship]:
            tracks[ship].append(pose)
    return tracks


def with_orders_paced(scenario: Scenario, paces: dict[str, float]) -> Scenario:
    def paced(order: object) -> object:
        distance, ship = getattr(order, "distance", 0), getattr(order, "ship", "")
        return changed(order, distance=round(distance * paces[ship], 4)) if distance else order

    if lesson := scenario.lesson:
        lesson = changed(lesson, **{key: tuple(map(paced, getattr(lesson, key))) for key in STEP_KEYS})
    return replace(
        scenario, lesson=lesson, steps=tuple(s._replace(order=paced(s.order)) for s in scenario.steps)
    )


def with_orders_legal(scenario: Scenario) -> Scenario:
    """Other rules may call on a lesson's ships in another order, or allow a wider ship less of a turn."""
    assert scenario.lesson
    answers = {key: _as_asked(scenario, getattr(scenario.lesson, key)) for key in ("solution", "mistake")}
    return replace(scenario, lesson=changed(scenario.lesson, **answers))


def _as_asked(scenario: Scenario, orders: tuple[object, ...]) -> tuple[object, ...]:
    given, waiting = list[object](), list(orders)
    with suppress(Refusal):
        while waiting:
            state = play_through(scenario, given)[0].state
            tries = ((i, each) for i, order in enumerate(waiting) for each in _gentler(order))
            i, order = next((t for t in tries if not scenario.game.faults(state, t[1])), (0, waiting[0]))
            given.append(order)
            del waiting[i]
    return (*given, *waiting)


def _gentler(order: object) -> list[object]:
    angle = getattr(order, "angle", 0)
    return [order, *(changed(order, angle=round(angle * share)) for share in (0.9, 0.8, 0.75) if angle)]
