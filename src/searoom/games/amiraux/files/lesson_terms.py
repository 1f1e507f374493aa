"""What the words of a lesson mean in Le Choc des Amiraux."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from searoom.core.events import Event, ShipEvent
from searoom.core.language import listed, tr
from searoom.core.measures import Least, length
from searoom.files.lesson_keys import Fate
from searoom.files.lesson_terms import LessonTerms
from searoom.games.amiraux import turn
from searoom.games.amiraux.aiming import targets
from searoom.games.amiraux.events import Sunk
from searoom.games.amiraux.moves import MOST_TURN, trapped, waters_of
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.numbers import NUMBERS
from searoom.games.amiraux.orders import Fire, Move, Pass
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.shooting import can_fire
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import ship_name, type_name


class HeldFire(ShipEvent, kind="held_fire", rule="A6.7"): ...


class Masked(ShipEvent, kind="masked", rule="A6.3"):
    """Only its own fleet stands between it and a target."""


class NoWayClear(ShipEvent, kind="no_way_clear", rule="A4.6"):
    """It was trapped as its move began, so an earlier move is to blame for any collision."""


class AmirauxTerms(LessonTerms[State]):
    fates = ("afloat", "sunk", "locked", "free")
    topics = (
        *("powers", "moving", "second-ship", "firing", "card", "may-ram", "may-board", "may-collide"),
        *("locked", "damaged", "sinking", "last-turn"),
    )
    has_treasure = True

    def fate(self, state: State, ship: str, asked: Fate) -> str:
        if state.ship(ship).afloat and asked in ("locked", "free"):
            return "locked" if state.locked_with(ship) else "free"
        return state.ship(ship).status

    def treasure(self, state: State, ship: str) -> int:
        return state.ship(ship).treasure

    def unlogged(self, before: State, order: object, after: State) -> Iterator[Event]:
        if isinstance(order, Pass) and before.phase == "shooting":
            for ship in before.afloat(turn.to_act(before)):
                if not ship.fired and targets(before, ship):
                    yield HeldFire(ship.id)
        if isinstance(order, Move) and trapped(waters_of(before, before.ship(order.ship))):
            yield NoWayClear(order.ship)
        if isinstance(order, Move) and (ship := after.ship(order.ship)).afloat and not targets(after, ship):
            alone = replace(after, ships=tuple(s for s in after.ships if s is ship or s.fleet != ship.fleet))
            if targets(alone, ship):
                yield Masked(ship.id)

    def at_issue(self, state: State, log: Sequence[Event]) -> Iterator[str]:
        ship, fleet = turn.asked(state), turn.to_act(state)
        if state.phase in ("discussion", "shooting"):
            yield "powers" if state.phase == "discussion" else "firing"
        elif ship and state.phase == "movement" and not state.held(ship):
            yield from _of_a_move(state, ship)
            if ship.like != state.rules.first_to_move:
                yield "second-ship"
        elif ship:
            yield "card"
        own = state.afloat(fleet)
        if any(state.locked_with(each.id) for each in own):
            yield "locked"
        if any(each.structure < state.kind(each).structure for each in own):
            yield "damaged"
        if any(isinstance(event, Sunk) for event in log):
            yield "sinking"
        if state.turn == state.rules.turns:
            yield "last-turn"

    def blanks(self, state: State) -> Mapping[str, object]:
        rules = state.rules
        lengths = {"short_range": rules.short_range, "long_range": rules.long_range}
        lengths |= {name: NUMBERS[name] for name in ("push", "keg_reach")}
        for name, kind in rules.classes.items():
            lengths |= {f"speed_{name}": kind.speed, f"least_{name}": Least(kind.least_move)}
        sentences = {
            "turns_in_a_move": tr("A ship may turn once in each move.")
            if rules.turns_per_move == 1
            else tr("A ship may turn at the start, the middle and the end of each move."),
            "moving_order": tr(
                "Ships move by type, in this order: {types}.",
                types=listed(map(type_name, rules.moving_order)),
            ),
            "used_power": tr("A played power goes back to the admiral's hand.")
            if rules.powers_return
            else tr("Each power can be played only once."),
            "scoring": tr(
                "The score is the structure that you have left, plus points for each ship that you sank."
            )
            if rules.scoring == "sum"
            else tr("The score is the structure that you have left. Ships that you sank break a tie."),
        }
        measured = {name: length(value, "in", exact=True) for name, value in lengths.items()}
        return {**NUMBERS, "turns": rules.turns, "arc": rules.arc, **measured, **sentences}

    def starts(self, state: State) -> Iterator[tuple[str, State]]:
        state = replace(state, turn=max(state.turn, 1), last_step=None)
        moving, order = turn.open_phase(state, "movement", []), state.rules.moving_order
        free = sorted((s for s in state.afloat(0) if not state.held(s)), key=lambda s: order.index(s.like))
        if len(free) > 1:
            yield (
                tr("All your ships move"),
                replace(moving, types_due=(), ships_due=tuple(s.id for s in free)),
            )
        for ship in free:
            label = tr("{ship} moves", ship=ship_name(state, ship.id))
            yield label, replace(moving, types_due=(), ships_due=(ship.id,))
        if can_fire(firing := turn.open_phase(state, "shooting", []), 0):
            yield tr("Your ships fire"), firing
        if any(ship.power and state.locked_with(ship.id) for ship in state.afloat(0)):
            yield tr("The boarding"), turn.open_phase(state, "boarding", [])
        yield tr("A whole turn"), turn.open_phase(state, "discussion", [])

    def is_under_way(self, state: State) -> bool:
        return state.phase != "setup"

    def renumbered(self, state: State, places: Sequence[int]) -> State:
        return replace(
            state,
            pacts=tuple((places[a], places[b]) for a, b in state.pacts),
            seats=tuple(places[fleet] for fleet in turn.seating(state)),
            fleets_due=tuple(places[fleet] for fleet in state.fleets_due),
            holed=tuple((ship, places[fleet]) for ship, fleet in state.holed),
        )

    def pace(self, state: State, ship: str) -> float:
        return state.kind(state.ship(ship)).speed

    def reaches(self, state: State) -> Sequence[float]:
        return state.rules.short_range, state.rules.long_range

    def mirrored(self, order: object) -> object:
        if isinstance(order, Move):
            return replace(order, start=-order.start, middle=-order.middle, end=-order.end)
        if isinstance(order, Fire) and order.side in ("port", "starboard"):
            return replace(order, side="port" if order.side == "starboard" else "starboard")
        return order

    def within_limits(self, state: State, order: object) -> object:
        if not isinstance(order, Move):
            return order
        kind, start = state.kind(state.ship(order.ship)), max(-MOST_TURN, min(order.start, MOST_TURN))
        return replace(order, distance=max(kind.least_move, min(order.distance, kind.speed)), start=start)

    def slips(self, state: State, order: object) -> Iterator[Move]:
        if isinstance(order, Move):
            for way in (-1, 1):
                yield replace(order, distance=order.distance + way * self.pace(state, order.ship) / 16)
                if not order.board:
                    yield replace(order, start=order.start + way * 5)


def _of_a_move(state: State, ship: Ship) -> Iterator[str]:
    yield "moving"
    if contact := plan_move(state, Move(ship.id, state.kind(ship).speed)).contact:
        yield "may-collide" if contact.kind == "collision" else "may-ram"
    if boarding_runs(waters_of(state, ship)):
        yield "may-board"


TERMS = AmirauxTerms()
