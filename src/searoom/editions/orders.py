"""The orders of a figure or a lesson: where they take the ships, and what they become under other rules."""

from contextlib import suppress
from dataclasses import replace

from searoom.core.game import RunOrder, ShipOrder, State, WheelOrder, changed
from searoom.core.geometry import Pose
from searoom.core.refusal import Refusal
from searoom.editions.rehearsal import rehearse
from searoom.files.scenario import Scenario
from searoom.lessons.script import play_through


def tracks_of(book: Scenario) -> dict[str, list[Pose]]:
    """Where each ship starts, and where its own orders take it."""
    played: list[tuple[object, State]] = []
    if book.lesson is None:
        played += zip((step.order for step in book.steps), rehearse(book).states[1:], strict=False)
    for orders in filter(None, (book.lesson.solution, book.lesson.mistake) if book.lesson else ()):
        with suppress(Refusal):
            played += ((m.step.order, m.state) for m in play_through(book, orders)[0].moments if m.step)
    tracks = {ship.id: [ship.pose] for ship in book.state.ships if ship.pose}
    for order, state in played:
        if isinstance(order, ShipOrder) and (track := tracks.get(order.ship)):
            pose = state.ship(order.ship).pose
            if pose and pose not in track:
                track.append(pose)
    return tracks


def with_orders_paced(scenario: Scenario, paces: dict[str, float]) -> Scenario:
    def paced(order: object) -> object:
        if isinstance(order, RunOrder) and order.distance:
            return changed(order, distance=round(order.distance * paces[order.ship], 4))
        return order

    steps = tuple(step._replace(order=paced(step.order)) for step in scenario.steps)
    return replace(scenario, lesson=scenario.lesson and scenario.lesson.with_each_order(paced), steps=steps)


def with_orders_legal(scenario: Scenario) -> Scenario:
    """Other rules may call on a lesson's ships in another order, or allow a wider ship less of a turn."""
    assert scenario.lesson
    solution, mistake = (
        _as_asked(scenario, each) for each in (scenario.lesson.solution, scenario.lesson.mistake)
    )
    return replace(scenario, lesson=replace(scenario.lesson, solution=solution, mistake=mistake))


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
    if not (isinstance(order, WheelOrder) and order.angle):
        return [order]
    return [order, *(changed(order, angle=round(order.angle * share)) for share in (0.9, 0.8, 0.75))]
