"""Choosing a ship's next move, by trying a few whole activations: a wheel, then runs, perhaps to a ram.

Each is first valued as if it met nothing. The engine is asked about the best only, until one holds.
"""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import ceil, dist, floor, inf
from random import Random
from typing import NamedTuple

from searoom.core.geometry import TOLERANCE, Point, Pose, bearing, direction, rotated, swing
from searoom.core.scenario.parts import NamedArea
from searoom.games.galleys import judge, moves
from searoom.games.galleys.bases import pinned_by
from searoom.games.galleys.captain.lookout import Lookout, Temper
from searoom.games.galleys.columns import followers
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.moves import LEAST_MOVE, Plan
from searoom.games.galleys.orders import Hold, Move, Order, Wheel
from searoom.games.galleys.ramming import Ram, evasion_faults, ram_of
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sweep import pivot


class Course(NamedTuple):
    """The first order of a way to spend the activation. `aim` names the reason, for the wording."""

    value: float
    order: Order
    aim: str
    target: str | None = None
    ram: Ram | None = None
    moves: int = 1
    area: NamedArea | None = None


class _Line(NamedTuple):
    """A heading to run on: its own, or a wheel's. `extra` is what is left of the wheel's move."""

    start: Pose
    angle: float = 0
    extra: float = 0
    column: tuple[str, ...] = ()


Check = Callable[[float], Course | None]
"""Asks the engine about a candidate of this value: the course if it holds. If not, it may add others."""

_SHORT = 0.25  # The water left when stopping short of something.
_SURE_MOVES = 2  # A second move is made whatever its test.
_THIRD_MOVE = 0.8  # What is left of a ram that takes three moves and is no periplous.
_LURE = 0.7  # What a lure that works is worth, as a share of the ram that it brings.
SLIPPERY = 0.5  # What is left of a ram's worth if the target may evade.


class Navigator:
    def __init__(self, state: State, ship: Ship, temper: Temper, random: Random) -> None:
        self.state, self.ship, self.temper, self.random = state, ship, temper, random
        begun = judge.activation_of(state, ship.id)
        self.made = begun.moves if begun else 0
        self.column = begun.ships[1:] if begun else ()
        self.rate = moves.column_rate(state, (ship.id, *self.column))
        self.lookout = Lookout(state, ship, temper, self.rate)
        self.passes = self._passes()
        self.risks = [
            (1 - chance) * temper.disorder * self.lookout.stakes.worth(ship) for chance in self.passes
        ]
        self._candidates: list[tuple[float, int, float, Check]] = []
        self._numbers = count()
        self._runs: dict[_Line, Plan] = {}
        self._rooms: dict[int, float] = {}
        self._widest = {1: 0.0, -1: 0.0}

    def best(self) -> Course:
        """Land is never on the list. A ship that must move always has a move of 1U that keeps off it."""
        state, ship = self.state, self.ship
        self._propose(self.lookout.standing(ship.place), self._hold)
        self._add(_Line(ship.place, column=self.column))
        self._add_lure(_Line(ship.place, column=self.column))
        if not self.made and self.temper.caution and (column := followers(state, ship)):
            self._add_rams(_Line(ship.place, column=column))
        if not self.column and not pinned_by(state, ship):
            for angle in self._wheels():
                self._add(self._wheeled(angle))
        while self._candidates:
            _, _, value, check = heappop(self._candidates)
            if course := check(value):
                return course
        return max(self._last_resorts(), key=lambda course: course.value)

    def ram_on(self, target: Ship) -> Course | None:
        """Its best ram on one ship, valued for the ram alone."""
        lookout, ship = self.lookout, self.ship
        if not lookout.hunted:
            return None
        lookout.keep_only(target)
        self._add_rams(_Line(ship.place))
        for angle in () if pinned_by(self.state, ship) else self._wheels():
            self._add_rams(self._wheeled(angle))
        while self._candidates:
            _, _, value, check = heappop(self._candidates)
            if (course := check(value)) and course.target == target.id:
                return course
        return None

    def _propose(self, value: float, check: Check) -> None:
        heappush(
            self._candidates,
            (-value - self.temper.whim * self.random.random(), next(self._numbers), value, check),
        )

    def _passes(self) -> list[float]:
        """The chance of still being in good order after none, one, two... more moves."""
        most = 1 if self.ship.disordered else max(1, self.temper.moves - self.made)
        needs = discipline(self.state, (self.ship.id, *self.column), 2).needs if most > 1 or self.made else 1
        chances = [1.0]
        for move in range(self.made + 1, self.made + most + 1):
            chances.append(chances[-1] * (max(0, 9 - needs - move) / 6 if move > 1 else 1))
        return chances

    def _hold(self, value: float) -> Course | None:
        state, ship = self.state, self.ship
        if (
            not self.made
            and self._run(_Line(ship.place, column=self.column)).distance < 2
            and moves.boxed_in(state, ship)
        ):
            back = moves.plan_straight(state, ship, -moves.furthest_back(state, ship))
            if back.stop is None:
                return Course(value, Move(ship.id, back.distance), "unbox")
        return None if any(judge.duties(state, ship)) else Course(value, Hold(ship.id), "finish")

    def _wheels(self) -> Iterator[float]:
        """Towards its marks, and to either side if something may lie ahead."""
        state, ship, lookout = self.state, self.ship, self.lookout
        widest = floor(moves.widest_wheel(state, ship))
        least = 1 if self.made else ceil(moves.wheel_angle(state.rules, LEAST_MOVE))
        marks, quarter = [enemy.place.at for enemy in lookout.hunted], state.rules.base_depth / 2
        if self.temper.caution:
            close = [e.place for e in lookout.hunted and lookout.enemies[:3]]
            marks += [
                e.ahead(-quarter).at for e in close if dist(e.at, ship.place.at) < 2 * (quarter + self.rate)
            ]
        if lookout.route and lookout.pull > 0 and lookout.route.mark not in marks:
            marks.append(lookout.route.mark)
        wanted = list(map(self._aim, marks))
        if lookout.pull < 0 or self._run(_Line(ship.place)).distance < self.rate:
            wanted += [-widest, widest, -widest / 2, widest / 2]
        for way in (1, -1):
            sizes = [
                min(widest, max(least, round(angle * way))) for angle in wanted if angle * way > least / 3
            ]
            # Wheels within a few degrees of each other are as good as one.
            for size in {size // 6: size for size in sorted(sizes)}.values():
                if size >= least:
                    self._widest[way] = size
                    yield size * way

    def _aim(self, at: Point) -> float:
        """A wheel moves it as well as turning it, so take the bearing again from where it ends."""
        pose = self.ship.place
        angle = swing(pose.heading, bearing(pose.at, at))
        corner = pivot(self.state.rules, pose, angle)
        for _ in range(2):
            angle = swing(pose.heading, bearing(rotated(pose.at, corner, max(-90, min(90, angle))), at))
        return angle

    def _wheeled(self, angle: float) -> _Line:
        rules, pose = self.state.rules, self.ship.place
        extra = max(0, floor(self.rate - moves.wheel_cost(rules, angle))) if rules.wheel_and_advance else 0
        return _Line(pose.pivoted(pivot(rules, pose, angle), angle), angle, extra)

    def _add(self, line: _Line) -> None:
        """The wheel alone, runs to a few places, and a run at any enemy that lies on the line."""
        rate, sure = self.rate, min(_SURE_MOVES - self.made, len(self.passes) - 1)
        if line.angle:
            stops = [0, line.extra, *[line.extra + rate] * (sure > 1)]
        else:
            stops = [*([] if self.made else [LEAST_MOVE]), rate / 2, rate, *[2 * rate] * (sure > 1)]
        for distance in dict.fromkeys(stops) if sure > 0 or self.lookout.destination else ():
            self._add_stop(line, distance)
        self._add_rams(line)

    def _add_stop(self, line: _Line, distance: float, bonus: float = 0) -> None:
        value = self._ventured(line, distance, self.lookout.standing(line.start.ahead(distance)) + bonus)
        self._propose(value, partial(self._stop, line, distance))

    def _add_rams(self, line: _Line) -> None:
        run, enemy = self._ahead(line)
        if enemy and run <= self._reach(line) > 0:
            threat = self.lookout.stakes.threat(self.ship, enemy)
            most = max(threat.flank, threat.front) * (1 + len(line.column)) if self.temper.caution else 1
            self._propose(most + 0.5 - self.risks[self._moves(line, max(run, 0))], partial(self._ram, line))

    def _add_lure(self, line: _Line) -> None:
        """Stop just beyond two moves of the enemy ahead. It must move, and so come within two of ours."""
        run, enemy = self._ahead(line)
        if enemy and self.temper.caution and self.state.rules.must_move and enemy.id not in self.state.held:
            distance = round(run - _SURE_MOVES * self.state.rate(enemy) - _SHORT, 2)
            most = self.rate * min(_SURE_MOVES - self.made, len(self.passes) - 1)
            if (_SHORT if self.made else LEAST_MOVE) <= distance <= most and self.rate >= self.state.rate(
                enemy
            ):
                first = self.lookout.stakes.initiative
                share = _LURE * (first if self.state.side == self.state.first else 1 - first)
                self._add_stop(line, distance, share * self.lookout.stakes.threat(self.ship, enemy).front)

    def _ahead(self, line: _Line) -> tuple[float, Ship | None]:
        """The nearest enemy that lies on a line, and about how far it is to it."""
        rules, (x, y, heading), nearest, first = self.state.rules, line.start, inf, None
        s, c = direction(heading)
        for enemy in self.lookout.enemies if self.lookout.hunted else ():
            ex, ey, theirs = enemy.place
            aside, ahead = abs((ex - x) * c - (ey - y) * s), (ex - x) * s + (ey - y) * c
            if ahead > 0 and aside < rules.base_width + rules.base_depth / 2:
                across, along = map(abs, direction(theirs - heading))
                run = ahead - (rules.base_depth * (1 + along) + rules.base_width * across) / 2
                if aside < (rules.base_width * (1 + along) + rules.base_depth * across) / 2 and run < nearest:
                    nearest, first = run, enemy
        return nearest, first

    def _reach(self, line: _Line) -> float:
        return line.extra + self._rate(line) * (len(self.passes) - 1 - bool(line.angle))

    def _rate(self, line: _Line) -> float:
        return moves.column_rate(self.state, (self.ship.id, *line.column)) if line.column else self.rate

    def _moves(self, line: _Line, distance: float) -> int:
        return max(1, bool(line.angle) + ceil((distance - line.extra - TOLERANCE) / self._rate(line)))

    def _ventured(self, line: _Line, distance: float, value: float) -> float:
        """Less the risk of disorder, and of being left a move short by it."""
        count = self._moves(line, distance)
        if count > 1 and (arrives := self.passes[count - 1]) < 1:
            stranded = self.lookout.standing(line.start.ahead(max(0, distance - self._rate(line))))
            value = arrives * value + (1 - arrives) * stranded
        return value - self.risks[count]

    def _has_room(self, line: _Line) -> bool:
        """For its wheel. The first that is cut short on either side adds the widest that fits."""
        if not line.angle:
            return True
        way = 1 if line.angle > 0 else -1
        if way not in self._rooms:
            swept = moves.plan_wheel(self.state, self.ship, self._widest[way] * way)
            self._rooms[way] = room = ceil(abs(swept.angle)) - 1 if swept.stop else self._widest[way]
            if swept.stop and room >= (1 if self.made else moves.wheel_angle(self.state.rules, LEAST_MOVE)):
                self._add(self._wheeled(room * way))
        return abs(line.angle) <= self._rooms[way]

    def _run(self, line: _Line) -> Plan:
        """As far as it could go."""
        if line not in self._runs:
            state, ship, reach = self.state, self.ship, self._reach(line)
            if line.column:
                self._runs[line] = moves.plan_column(state, [ship, *map(state.ship, line.column)], reach)
            else:
                self._runs[line] = moves.plan_straight(state, ship, reach, line.start)
        return self._runs[line]

    def _stop(self, line: _Line, distance: float, value: float) -> Course | None:
        if not self._has_room(line):
            return None
        if (
            distance
            and (run := self._run(line)).stop
            and distance > (clear := round(run.distance - _SHORT, 2))
        ):
            if clear >= LEAST_MOVE:
                self._add_stop(line, clear)
            return None
        order = self._order(line, distance)
        if destination := self.lookout.destination:
            return Course(value, order, "escape" if destination.leaves else "hold", area=destination.area)
        return Course(value, order, "close")

    def _order(self, line: _Line, distance: float, *, rams: bool = False) -> Order:
        first = min(line.extra if line.angle else self._rate(line), distance)
        if rams and TOLERANCE < distance - first < LEAST_MOVE <= first - LEAST_MOVE:
            first -= LEAST_MOVE  # Leave the last move a run long enough for impetus.
        return (
            Wheel(self.ship.id, line.angle, first) if line.angle else Move(self.ship.id, first, line.column)
        )

    def _ram(self, line: _Line, _: float) -> None:
        """Put the true worth of the ram, if there is one, in place of the estimate."""
        if not self._has_room(line) or not (run := self._run(line)).rams:
            return
        state, rate = self.state, self._rate(line)
        if (
            any(part.stop == "land" for part in run.followers)
            or state.ship(run.met or "").fleet == self.ship.fleet
        ):
            return
        # Only the last of several moves is the ram's.
        last = max(run.distance % rate, LEAST_MOVE) if run.distance > rate + TOLERANCE else run.distance
        if ram := ram_of(state, run._replace(start=run.end.ahead(-last), distance=last)):
            distance = min(self._reach(line), run.distance + TOLERANCE / 2)
            count = self._moves(line, distance)
            gain = self.lookout.stakes.ram_gain(ram) if self.temper.caution else 1.0
            gain *= SLIPPERY if not evasion_faults(state, run) else 1
            if self.made + count > _SURE_MOVES and ram.kind != "periplous":
                gain *= _THIRD_MOVE
            value = self._ventured(line, distance, gain + self.lookout.engaged(run.end, ram.target))
            course = Course(value, self._order(line, distance, rams=True), "ram", ram.target, ram, count)
            self._propose(value, lambda _: course)

    def _last_resorts(self) -> Iterator[Course]:
        """The three shortest moves: a ship with none open is excused."""
        state, ship = self.state, self.ship
        angle = moves.wheel_angle(state.rules, LEAST_MOVE)
        for order in (Move(ship.id, LEAST_MOVE), Wheel(ship.id, angle), Wheel(ship.id, -angle)):
            move = moves.plan(state, order)
            if not judge.faults(state, order):
                ram = ram_of(state, move)
                value = self.lookout.stakes.ram_gain(ram) if ram else 0
                yield Course(-99 if move.stop == "land" else value, order, "cramped")
