"""Changes to one fleet: its start, and ships added, delayed, damaged or removed. The smallest come first."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import hypot

from searoom.core import planar
from searoom.core.game import Ship, State, changed
from searoom.core.geometry import TOLERANCE, Box, Point, Pose
from searoom.core.language import listed, template, tr, trn
from searoom.core.measures import length
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import NamedArea, ScenarioState, aimed_at, scenario_parts
from searoom.core.scenario.ships import own_zone
from searoom.editing.land import ground_of
from searoom.editing.piece import Piece, Scenery, ShipPiece
from searoom.editing.scenario_rules import with_arrival
from searoom.editing.selection import copy_id, moved, tidy
from searoom.editing.setup import Change, amended, setup_of
from searoom.files.limits import MOST_SHIPS
from searoom.files.scenario import Scenario

Ladder = Iterator[Change[State]]

WAYS = {
    (0, 1): template("Move the start of {fleet} {distance} to the north."),
    (1, 0): template("Move the start of {fleet} {distance} to the east."),
    (0, -1): template("Move the start of {fleet} {distance} to the south."),
    (-1, 0): template("Move the start of {fleet} {distance} to the west."),
}
_AREA_WAYS = {
    (0, 1): template("Move {area}, where {fleet} starts, {distance} to the north."),
    (1, 0): template("Move {area}, where {fleet} starts, {distance} to the east."),
    (0, -1): template("Move {area}, where {fleet} starts, {distance} to the south."),
    (-1, 0): template("Move {area}, where {fleet} starts, {distance} to the west."),
}
_STEPS, _STEPS_ACROSS_TABLE = (1, 2, 3, 4, 6), 24
_MOST_AT_ONCE = 4
_BERTHS = sorted(product(range(-5, 6), range(-2, 1)), key=lambda step: hypot(step[0], 3 * step[1]))[1:]


def starts(board: Scenario, fleet: int, way: tuple[int, int]) -> Ladder:
    """No ship leaves its start area: where one would, the area moves too, if it can."""
    state, extras = board.state, scenario_parts(board.state)
    ships = [ship for ship in state.ships if ship.fleet == fleet and ship.status == "afloat"]
    pieces: list[Piece] = [ShipPiece(ship.id) for ship in ships if ship.pose]
    zone = own_zone(extras, fleet) if extras else None
    for steps in _STEPS:
        distance = steps * max(1, round(min(state.table) / _STEPS_ACROSS_TABLE))
        by: Point = (way[0] * distance, way[1] * distance)
        after = moved(board, pieces, by)
        if all(s.pose and (not zone or zone.holds(board.game.hull(after.state, s.id))) for s in ships):
            yield Change(after.state, partial(_start_words, WAYS[way], board, fleet, distance))
        elif extras and zone and _movable(extras, zone, by):
            after = moved(after, [Scenery("area", extras.areas.index(zone))], by)
            yield Change(
                after.state, partial(_start_words, _AREA_WAYS[way], board, fleet, distance, zone.name)
            )


def _movable(state: ScenarioState, zone: NamedArea, by: Point) -> bool:
    """Only its fleet uses it, and it stays on the table and takes in no more land."""
    uses = [*(fleet.deploy_in for fleet in state.fleets), *(each.area for each in state.objectives)]
    outline = tuple((x + by[0], y + by[1]) for x, y in zone.outline)
    was, now = (
        sum((planar.polygon(each) & ground_of(land)).area for land in state.terrain)
        for each in (zone.outline, outline)
    )
    return uses.count(zone.name) == 1 and state.table.box.holds(outline) and now <= was + TOLERANCE


def _start_words(sentence: str, board: Scenario, fleet: int, distance: float, area: str = "") -> str:
    name = board.state.fleets[fleet].name
    return tr(sentence, fleet=name, area=area, distance=length(distance, board.game.unit, exact=True))


def removals(board: Scenario, fleet: int) -> Ladder:
    for ships in _groups(board, fleet):
        words = partial(_about, template("Remove {ships}."), board, ships)
        yield Change(setup_of(board).removed(board.state, ships), words, ships)


def delays(board: Scenario, fleet: int) -> Ladder:
    """Each arrives by the middle of the game."""
    turns = range(2, min(6, setup_of(board).last_turn(board.state) // 2 + 1) + 1)
    groups = _groups(board, fleet, ("afloat",)) if scenario_parts(board.state) else []
    for ships, turn in sorted(product(groups, turns), key=lambda it: _weight(board, it[0]) * (it[1] - 1)):
        try:
            after = with_arrival(board, ships, turn)
        except Refusal:
            continue
        words = partial(_about, template("Hold back {ships} until turn {turn}."), board, ships, turn=turn)
        yield Change(after.state, words, ships)


def arrivals(board: Scenario, fleet: int, way: int) -> Iterator[Ladder]:
    """For the ships that are due in each turn: sooner to help the fleet (1), or later to hinder it."""
    extras = scenario_parts(board.state)
    due = {ship.id: ship.arrives for ship in extras.ships if ship.fleet == fleet} if extras else {}
    for turn in sorted(set(filter(None, due.values()))):
        yield _rescheduled(board, tuple(ship for ship in due if due[ship] == turn), turn, way)


def _rescheduled(board: Scenario, ships: tuple[str, ...], old: int, way: int) -> Ladder:
    sentence = template("Bring on {ships} in turn {turn}, in place of turn {old}.")
    for turn in range(old - way, old - 5 * way, -way):
        if 2 <= turn < setup_of(board).last_turn(board.state):
            words = partial(_about, sentence, board, ships, turn=turn, old=old)
            yield Change(with_arrival(board, ships, turn).state, words, ships)


def damage(board: Scenario, fleet: int) -> Ladder:
    """To its strongest ship, by up to a half (S1.4)."""
    ships = [ship for ship in board.state.ships if ship.fleet == fleet]
    if not ships or not scenario_parts(board.state):
        return
    setup, ship = setup_of(board), max(ships, key=lambda ship: ship.strength)
    full = setup.full_strength(board.state, ship.id)
    for left in range(ship.strength - 1, (full - 1) // 2, -1):
        words = partial(
            _about, template("Start {ships} with {lost} damage."), board, [ship.id], lost=full - left
        )
        yield Change(setup.with_strength(board.state, ship.id, left), words, (ship.id,))


def additions(board: Scenario, fleet: int) -> Ladder:
    """Copies of ships that it has, beside them. It grows by no more than half."""
    own = [ship for ship in board.state.ships if ship.fleet == fleet]
    most = min(_MOST_AT_ONCE, max(1, len(own) // 2), MOST_SHIPS - len(board.state.ships))
    found = []
    for model in {ship.type: ship for ship in _spare(board, fleet, ("afloat",), named=True)}.values():
        after, new = board, list[str]()
        while len(new) < most and (
            grown := _with_copy(after, model, id := copy_id(after.state.ships, model.id))
        ):
            after, new = grown, [*new, id]
            words = partial(_added_words, board, model, len(new))
            found.append((model.strength * len(new), Change(after.state, words, tuple(new))))
    yield from (change for _, change in sorted(found, key=lambda it: it[0]))


def _with_copy(board: Scenario, model: Ship, id: str) -> Scenario | None:
    game, state, copy = board.game, board.state, setup_of(board).duplicate(model, id)

    def including(ship: Ship) -> Scenario:
        return amended(board, ships=tuple(sorted((*state.ships, ship), key=lambda each: each.fleet)))

    if model.pose is None:
        return including(copy)
    extras, size = scenario_parts(state), Box.around(game.hull(state, model.id, Pose(0, 0, 0)).points)
    zone = own_zone(extras, model.fleet) if extras else None
    for abeam, ahead in _BERTHS:
        at = model.pose.point(abeam * (size.width + 2), ahead * (size.height + 2))
        after = including(changed(copy, pose=Pose(*tidy(at), model.pose.heading)))
        if not (zone and not zone.holds(game.hull(after.state, id))) and not game.check(
            after.state, setup=False
        ):
            return after
    return None


def _added_words(board: Scenario, model: Ship, count: int) -> str:
    return trn(
        "Give {fleet} another ship like {ship}.",
        "Give {fleet} {count} more ships like {ship}.",
        count,
        fleet=board.state.fleets[model.fleet].name,
        ship=board.game.ship_name(board.state, model.id),
    )


def _spare(board: Scenario, fleet: int, statuses: Sequence[str], *, named: bool = False) -> list[Ship]:
    """The weakest first, and of equals the last listed. With `named`, those that objectives name too."""
    state, extras = board.state, scenario_parts(board.state)
    kept = aimed_at(extras) if extras and not named else ()
    ships = (
        ship
        for ship in reversed(state.ships)
        if ship.fleet == fleet and ship.status in statuses and ship.id not in kept
        if not setup_of(board).leads(state, ship.id)
    )
    return sorted(ships, key=lambda ship: ship.strength)


def _groups(
    board: Scenario, fleet: int, statuses: Sequence[str] = ("afloat", "waiting")
) -> list[tuple[str, ...]]:
    """One ship of each type, and its few weakest or strongest: never more than half of the fleet."""
    spare = _spare(board, fleet, statuses)
    ids, size = (
        [ship.id for ship in spare],
        sum(s.fleet == fleet and s.status in statuses for s in board.state.ships),
    )
    most = min(_MOST_AT_ONCE, size // 2, len(ids))
    groups: list[tuple[str, ...]] = (
        [(ship.id,) for ship in {ship.type: ship for ship in reversed(spare)}.values()] if most else []
    )
    groups += [tuple(reversed(part)) for n in range(2, most + 1) for part in (ids[:n], ids[-n:])]
    by_weight = {_weight(board, group): group for group in reversed(groups)}
    return [by_weight[weight] for weight in sorted(by_weight)]


def _weight(board: Scenario, ships: Sequence[str]) -> int:
    return sum(board.state.ship(ship).strength for ship in ships)


def _about(sentence: str, board: Scenario, ships: Sequence[str], **blanks: object) -> str:
    return tr(sentence, ships=listed(board.game.ship_name(board.state, ship) for ship in ships), **blanks)
