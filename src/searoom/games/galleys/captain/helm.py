"""Choosing a ship's next move, by trying a few whole activations: a wheel, then runs, perhaps to a ram."""

from collections.abc import Iterator
from math import ceil, cos, dist, floor, radians
from random import Random
from typing import NamedTuple

from searoom.core.geometry import TOLERANCE, Point, Pose, bearing, swing
from searoom.games.galleys import judge, moves
from searoom.games.galleys.bases import pinned_by
from searoom.games.galleys.captain.judgement import ram_gain, threat, worth
from searoom.games.galleys.columns import followers
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.moves import LEAST_MOVE, Plan
from searoom.games.galleys.orders import Hold, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram, evasion_faults, ram_of
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sweep import pivot
from searoom.games.galleys.types import TRANSPORT


class Temper(NamedTuple):
    """How many moves a captain thinks of, and how he weighs danger, openings and whim against a sure gain."""

    moves: int
    caution: float
    ambition: float
    whim: float
    disorder: float = 0.15
    eagerness: float = 0.01


class Course(NamedTuple):
    """The first order of a way to spend the activation. `aim` names the reason, for the wording."""

    value: float
    order: Order
    aim: str
    target: str | None = None
    ram: Ram | None = None
    moves: int = 1


_SHORT = 0.25  # The water left when stopping short of something.
_WATCHED = 3  # The enemies that one ship keeps an eye on.
_HUNTED = 2
_SURE_MOVES = 2  # A second move is made whatever its test. Only a periplous is worth a third.
_UNSURE = 0.6  # What is left of a threat that the turn of play may well remove.
_SLIPPERY = 0.5  # What is left of a ram's worth if the target may evade.


class Helm:
    def __init__(self, state: State, ship: Ship, temper: Temper, random: Random) -> None:
        self.state, self.ship, self.temper, self.random = state, ship, temper, random
        begun = judge.activation_of(state, ship.id)
        self.made = begun.moves if begun else 0
        self.column = begun.ships[1:] if begun else ()
        self.rate = moves.column_rate(state, (ship.id, *self.column))
        enemies = [other for other in state.afloat if other.fleet != ship.fleet]
        self.enemies = sorted(enemies, key=lambda other: dist(other.place.at, ship.place.at))[:_WATCHED]
        watched = self.enemies if temper.caution else []
        free = [enemy for enemy in watched if not state.stationary(enemy.id) and enemy.like != TRANSPORT]
        self.dangers = [(threat(state, e, ship), e.place) for e in free]
        self.openings = [
            (threat(state, ship, e), e.place) for e in watched[:_HUNTED] if ship.like != TRANSPORT
        ]
        self.passes = self._passes()
        # The side that moves second has an even chance of moving again before its enemy does.
        second = state.side != state.first
        self.caution = temper.caution * (_UNSURE if second else 1)
        self.ambition = temper.ambition * (1 if second else _UNSURE)

    def _passes(self) -> list[float]:
        """The chance of still being in good order after none, one, two... more moves."""
        most = 1 if self.ship.disordered else max(1, self.temper.moves - self.made)
        chances = [1.0]
        for move in range(self.made + 1, self.made + most + 1):
            test = discipline(self.state, (self.ship.id, *self.column), move) if move > 1 else None
            chances.append(chances[-1] * (float(test.chance) if test else 1))
        return chances

    def best(self) -> Course:
        """Land is never on the list. A ship that must move always has a move of 1U that keeps off it."""
        courses = [
            course
            for course in self._courses()
            if self.made + course.moves <= _SURE_MOVES or (course.ram and course.ram.kind == "periplous")
        ]
        if not any(judge.duties(self.state, self.ship)):
            courses.append(Course(self.standing(self.ship.place), Hold(self.ship.id), "finish"))
        courses = courses or list(self._last_resorts())
        return max(courses, key=lambda course: course.value + self.temper.whim * self.random.random())

    def standing(self, pose: Pose) -> float:
        """What it is worth to end the activation here."""
        temper, state = self.temper, self.state
        danger = sorted([each.harm(place, pose) for each, place in self.dangers] + [0, 0])
        opening = max([each.harm(pose, place) for each, place in self.openings], default=0)
        value = self.ambition * opening - self.caution * (danger[-1] + danger[-2] / 3)
        if self.enemies:
            enemy = self.enemies[0].place.at
            facing = cos(radians(swing(pose.heading, bearing(pose.at, enemy))))
            keen = -temper.eagerness if self.ship.like == TRANSPORT else temper.eagerness
            value += keen * (self.rate * facing - dist(pose.at, enemy))
        for reach in (0.5, 1.1):
            ahead = pose.ahead(state.rules.base_depth / 2 + self.rate * reach).at
            if any(
                land.covers(ahead) and state.bars(land, self.ship) for land in state.terrain
            ) or not state.table.box.holds((ahead,)):
                return value - 2 * self.rate * temper.eagerness
        return value

    def _risk(self, count: int) -> float:
        return (1 - self.passes[count]) * self.temper.disorder * worth(self.ship)

    def _courses(self) -> Iterator[Course]:
        state, ship = self.state, self.ship
        straight = list(self._runs(None, self.column))
        yield from straight
        decisive = any(c.ram and c.ram.kind == "periplous" and c.moves == 1 for c in straight)
        if not self.made and self.temper.caution and (column := followers(state, ship)):
            yield from (course for course in self._runs(None, column) if course.ram)
        if not self.column and not decisive and not pinned_by(state, ship):
            for wheel in self._wheels():
                yield Course(self.standing(wheel.end) - self._risk(1), Wheel(ship.id, wheel.angle), "turn")
                yield from self._runs(wheel, ())
        if not straight and not self.made and moves.boxed_in(state, ship):
            back = moves.plan_straight(state, ship, -moves.furthest_back(state, ship))
            if back.stop is None:
                yield Course(self.standing(back.end) + 0.1, Move(ship.id, back.distance), "unbox")

    def _wheels(self) -> Iterator[Plan]:
        """Towards the nearest enemies, and to either side if she is blocked, as far as there is room."""
        state, ship = self.state, self.ship
        widest = floor(moves.widest_wheel(state, ship))
        least = 1 if self.made else ceil(moves.wheel_angle(state.rules, LEAST_MOVE))
        wanted = [self._aim(enemy.place.at) for enemy in self.enemies[:_HUNTED]]
        if self.temper.caution:
            quarter = state.rules.base_depth / 2
            close = [e for e in self.enemies if dist(e.place.at, ship.place.at) < 2 * (quarter + self.rate)]
            wanted += [self._aim(enemy.place.ahead(-quarter).at) for enemy in close]
        if ship.like == TRANSPORT or moves.plan_straight(state, ship, self.rate).stop:
            wanted += [-widest, widest, -widest / 2, widest / 2]
        for way in (1, -1):
            if sizes := [max(least, round(angle * way)) for angle in wanted if angle * way > least / 3]:
                swept = moves.plan_wheel(state, ship, min(widest, max(sizes)) * way)
                room = ceil(abs(swept.angle)) - 1 if swept.stop else widest
                corner = pivot(state.rules, ship.place, way)
                # Wheels within a few degrees of each other are as good as one.
                for size in {min(size, room) // 6: min(size, room) for size in sorted(sizes)}.values():
                    if size >= least:
                        yield Plan(ship.id, ship.place, ship.place.pivoted(corner, size * way), 0, size * way)

    def _aim(self, at: Point) -> float:
        """A wheel moves her as well as turning her, so take the bearing again from where it ends."""
        pose = self.ship.place
        angle = swing(pose.heading, bearing(pose.at, at))
        corner = pivot(self.state.rules, pose, angle)
        for _ in range(2):
            angle = swing(pose.heading, bearing(pose.pivoted(corner, max(-90, min(90, angle))).at, at))
        return angle

    def _runs(self, wheel: Plan | None, column: tuple[str, ...]) -> Iterator[Course]:
        """Straight on from here or from the end of a wheel: to a ram, or to a few places in clear water."""
        state, ship = self.state, self.ship
        rate, spent = moves.column_rate(state, (ship.id, *column)), int(wheel is not None)
        # Under `wheel_and_advance`, what is left of the wheel's move is a head start.
        extra = 0.0
        if wheel and state.rules.wheel_and_advance:
            extra = floor(rate - moves.wheel_cost(state.rules, wheel.angle))
        reach = max(0, extra) + rate * (len(self.passes) - 1 - spent)
        if reach <= 0:
            return
        if column:
            run = moves.plan_column(state, [ship, *map(state.ship, column)], reach)
        else:
            run = moves.plan_straight(state, ship, reach, wheel.end if wheel else None)
        aground = any(part.stop == "land" for part in (run, *run.followers))

        def course(distance: float, value: float, aim: str, ram: Ram | None = None) -> Course:
            count = max(1, spent + ceil((distance - extra - TOLERANCE) / rate))
            first = min(extra if wheel else rate, distance)
            if ram and 0 < distance - first < LEAST_MOVE <= first - LEAST_MOVE:
                first -= LEAST_MOVE  # Leave the last move a run long enough for impetus.
            order = Wheel(ship.id, wheel.angle, first) if wheel else Move(ship.id, first, column)
            if count > 1 and (arrives := self.passes[count - 1]) < 1:
                stranded = self.standing(run.start.ahead(max(0, distance - rate)))
                value = arrives * value + (1 - arrives) * stranded
            return Course(value - self._risk(count), order, aim, ram and ram.target, ram, count)

        if run.rams and not aground and (ram := self._ram(run, rate)) and ram.kind != "friend":
            gain = ram_gain(state, ram) if self.temper.caution else 1.0
            gain *= _SLIPPERY if not evasion_faults(state, run) else 1
            yield course(min(reach, run.distance + TOLERANCE / 2), gain + self._engaged(run), "ram", ram)
        clear = round(run.distance - _SHORT, 2) if run.stop else reach
        stops = (extra, extra + rate) if wheel else (LEAST_MOVE, rate / 2, rate, 2 * rate)
        for distance in dict.fromkeys(min(stop, clear) for stop in stops):
            if distance >= LEAST_MOVE:
                aim = "close" if wheel or distance >= rate else "wait"
                yield course(distance, self.standing(run.start.ahead(distance)), aim)

    def _ram(self, run: Plan, rate: float) -> Ram | None:
        """Only the last of several moves is the ram's."""
        last = run.distance % rate if run.distance > rate + TOLERANCE else run.distance
        last = max(last, LEAST_MOVE) if run.distance > rate else last
        return ram_of(self.state, run._replace(start=run.end.ahead(-last), distance=last))

    def _engaged(self, run: Plan) -> float:
        """What it is worth to lie where a ram ends, with the target no longer a danger."""
        target = self.state.ship(run.met or "").place
        danger = [each.harm(place, run.end) for each, place in self.dangers if place != target]
        apart = dist(run.end.at, target.at)
        return self.temper.eagerness * (self.rate - apart) - self.caution * _UNSURE * max(danger, default=0)

    def _last_resorts(self) -> Iterator[Course]:
        """The three shortest moves: a ship with none open is excused."""
        state, ship = self.state, self.ship
        angle = moves.wheel_angle(state.rules, LEAST_MOVE)
        for order in (Move(ship.id, LEAST_MOVE), Wheel(ship.id, angle), Wheel(ship.id, -angle)):
            move = moves.plan(state, order)
            if not judge.faults(state, order):
                ram = ram_of(state, move)
                value = ram_gain(state, ram) if ram else 0
                yield Course(-99 if move.stop == "land" else value, order, "cramped")
