"""What the words of a lesson mean in galleys."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from searoom.core.events import Event
from searoom.core.geometry import Point, Pose
from searoom.core.language import tr
from searoom.core.measures import Least, length
from searoom.files.lesson_keys import Fate
from searoom.files.lesson_terms import LessonTerms
from searoom.games.galleys import judge, moves
from searoom.games.galleys.bases import bow, pinned_by
from searoom.games.galleys.events import Captured, Sunk
from searoom.games.galleys.numbers import NUMBERS
from searoom.games.galleys.orders import Move, Wheel
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TYPES


class GalleysTerms(LessonTerms[State]):
    fates = ("afloat", "sunk", "captured", "locked", "free", "disordered", "steady")
    topics = (
        *("moving", "second-ship", "moved", "may-ram", "may-board", "may-evade", "in-zone"),
        *("locked", "disordered", "damaged", "sinking", "second-turn", "last-turn"),
    )

    def fate(self, state: State, ship: str, asked: Fate) -> str:
        found = state.ship(ship)
        if found.status == "afloat" and asked in ("locked", "free"):
            return "locked" if state.locked_with(ship) else "free"
        if found.status == "afloat" and asked in ("disordered", "steady"):
            return "disordered" if found.disordered else "steady"
        return found.status

    def leading_point(self, state: State, pose: Pose) -> Point:
        return bow(state.rules, pose)

    def at_issue(self, state: State, log: Sequence[Event]) -> Iterator[str]:
        begun, ready = state.activation, judge.ready(state)
        if begun and begun.pending:
            yield "may-evade"
            return
        if begun and begun.rammed:
            yield "may-board"
        elif begun and begun.moves:
            yield "moved"
        elif not begun and ready:
            yield "moving"
            yield from (topic for ship in ready for topic in _of_a_ship(state, ship))
            if len(ready) < sum(ship.fleet == state.side for ship in state.afloat):
                yield "second-ship"
        if any(isinstance(event, Sunk | Captured) for event in log):
            yield "sinking"
        if state.turn > 1:
            yield "last-turn" if state.turn == state.rules.turns else "second-turn"

    def blanks(self, state: State) -> Mapping[str, object]:
        rules = state.rules
        lengths = {name: NUMBERS[name] for name in ("least_move", "zone_depth", "column_gap")}
        lengths["least_move"] = Least(lengths["least_move"])
        for name, kind in TYPES.items():
            lengths |= {f"rate_{name}": kind.rate, f"half_rate_{name}": kind.rate / 2}
        measured = {name: length(value, "cm", exact=True) for name, value in lengths.items()}
        sentences = {
            "must_move": tr(
                "Every ship must move in each turn, by at least {least}.", least=measured["least_move"]
            )
            if rules.must_move
            else tr("A ship may also stay where it is."),
            "a_wheel": tr("After a wheel, a ship may row on with what is left of its move.")
            if rules.wheel_and_advance
            else tr("A wheel takes the whole move."),
            "flank_test": tr("If it then fails its test, it sinks at once.")
            if rules.periplous_sinks
            else tr("That makes its test harder to pass."),
        }
        return {**NUMBERS, "turns": rules.turns, **measured, **sentences}

    def starts(self, state: State) -> Iterator[tuple[str, State]]:
        state = replace(state, turn=max(state.turn, 1), phase="orders", roll_terrain=False)
        fresh = replace(state, first=0, side=0, activated=frozenset(), activation=None)
        yield tr("Your side moves first"), fresh
        if any(ship.fleet for ship in state.afloat):
            yield tr("The enemy moves first"), replace(fresh, first=1, side=1)

    def is_under_way(self, state: State) -> bool:
        return state.phase in ("initiative", "orders")

    def renumbered(self, state: State, places: Sequence[int]) -> State:
        defender = None if state.defender is None else places[state.defender]
        return replace(state, defender=defender, first=places[state.first], side=places[state.side])

    def mirrored(self, order: object) -> object:
        return replace(order, angle=-order.angle) if isinstance(order, Wheel) else order

    def slips(self, state: State, order: object) -> Iterator[Move | Wheel]:
        for way in (-1, 1):
            if isinstance(order, Move):
                yield replace(order, distance=order.distance + way)
            elif isinstance(order, Wheel):
                yield replace(order, angle=order.angle + way * 10)


def _of_a_ship(state: State, ship: Ship) -> Iterator[str]:
    if state.stationary(ship.id):
        yield "locked"
    elif (met := moves.plan(state, Move(ship.id, state.rate(ship))).met) and state.ship(
        met
    ).fleet != ship.fleet:
        yield "may-ram"
    if pinned_by(state, ship):
        yield "in-zone"
    if ship.disordered:
        yield "disordered"
    if ship.strength < ship.numbers.vbu:
        yield "damaged"


TERMS = GalleysTerms()
