"""Simple ways to play for objectives. Each steers some ships straight at a mark, and is otherwise good."""

from math import dist, floor

from benchmarks.strategies import Habit, first_legal, rowing
from searoom.core.geometry import bearing, swing
from searoom.core.scenario.ships import exits, on_table
from searoom.games.amiraux import orders as sail
from searoom.games.amiraux.aiming import targets
from searoom.games.amiraux.moves import MOST_TURN
from searoom.games.amiraux.moving import plan_move
from searoom.games.galleys import judge, moves
from searoom.games.galleys import orders as oar
from searoom.play.routes import routes_for

_ON_COURSE = 12  # The degrees by which a galley may be off its mark, and not wheel.


class Errand(Habit):
    """A ship with a `mark` makes for it at full speed, round land and ships that it does not hunt."""

    pushes = 2
    """The moves that a galley makes in a turn."""

    def mark(self, view, ship, routes):
        """Where to steer, or None to take the good captain's order."""
        raise NotImplementedError

    def quarry(self, view, fleet):
        return []

    def applies(self, view, fleet):
        ships = [ship for ship in view.ships if ship.fleet == fleet and ship.pose]
        return any(self.mark(view, ship, routes_for(view, ship, 1)) for ship in ships)

    def amiraux(self, game, view, good):
        if not isinstance(good, sail.Move) or good.distance < 0:
            return None
        ship = view.ship(good.ship)
        kind, hunted = view.kind(ship), self.quarry(view, ship.fleet)
        if not (mark := self.mark(view, ship, routes_for(view, ship, 1))):
            return None
        after = view.with_ship(ship.id, pose=plan_move(view, good).end)
        if good.board in hunted or any(seen.target in hunted for seen in targets(after, after.ship(ship.id))):
            return None
        off = _off(ship, mark)
        far = min(max(dist(ship.place.at, mark), kind.least_move), kind.speed)
        far = kind.speed if exits(view, ship) or hunted else far
        angles = sorted(
            {max(-MOST_TURN, min(off, MOST_TURN)), *range(-30, 31, 10)}, key=lambda a: abs(a - off)
        )
        play = (ship.id,) * (ship.power == "full-sail")
        for order in (sail.Move(ship.id, far, angle, play=play) for angle in angles):
            plan = plan_move(view, order)
            if not plan.faults and (not plan.contact or plan.contact.thing.ship in hunted):
                return order
        return None

    def galleys(self, game, view, good):
        if not (ship := rowing(view, good)):
            return None
        begun, hunted = judge.activation_of(view, ship.id), self.quarry(view, ship.fleet)
        if not (mark := self.mark(view, ship, routes_for(view, ship, view.rules.base_width / 2 + 0.5))):
            return None
        if not isinstance(good, oar.Hold) and moves.plan(view, good).met in hunted:
            return None
        if begun and begun.moves >= self.pushes:
            return first_legal(game, view, oar.Hold(ship.id))
        off, rate, widest = _off(ship, mark), view.rate(ship), floor(moves.widest_wheel(view, ship))
        orders = [oar.Move(ship.id, rate)]
        for angle in sorted(
            {max(-widest, min(off, widest)), -widest, widest} - {0}, key=lambda a: abs(a - off)
        ):
            left = max(0, floor(rate - moves.wheel_cost(view.rules, angle))) * view.rules.wheel_and_advance
            orders.append(oar.Wheel(ship.id, angle, left))
        if abs(off) > _ON_COURSE:
            orders[:2] = orders[1::-1]
        for order in (order for order in orders if not game.faults(view, order)):
            if (move := moves.plan(view, order)).stop is None or (move.rams and move.met in hunted):
                return order
        return None


def _off(ship, mark):
    return round(swing(ship.place.heading, bearing(ship.place.at, mark)))


class RunStraight(Errand):
    """For the exit, with every ship that may leave; or for the nearest treasure."""

    def mark(self, view, ship, routes):
        at = ship.place.at
        if ways := exits(view, ship):
            return routes.to_area(at, ways[0]).mark
        if any(each.goal == "treasure" and each.fleet == ship.fleet for each in view.objectives):
            barred = [land for land in view.terrain if view.bars(land, ship)]
            chests = [chest for chest in view.treasure if not any(land.covers(chest) for land in barred)]
            return chests and routes.to_point(at, min(chests, key=lambda chest: dist(at, chest))).mark
        return None


class SitOnTheArea(Errand):
    """One to be held, or the enemy's exit. Once there, a ship fights as a good captain's does."""

    def mark(self, view, ship, routes):
        wanted = [each for each in view.objectives if each.status == "open" and not exits(view, ship)]
        areas = [each.area for each in wanted if each.goal == "escape" and each.fleet != ship.fleet]
        areas = [each.area for each in wanted if each.goal == "hold"] or areas
        if not areas or (area := view.area(areas[0])).covers(ship.place.at):
            return None
        return routes.to_area(ship.place.at, area).mark


class HuntTheNamedShip(Errand):
    """The nearest enemy that an objective names, steering for where one move will take it."""

    def quarry(self, view, fleet):
        named = {id for each in view.objectives if each.status == "open" for id in each.ships}
        return [ship.id for ship in view.ships if ship.id in named and ship.fleet != fleet and on_table(ship)]

    def mark(self, view, ship, routes):
        at, hunted = ship.place.at, [view.ship(id).place for id in self.quarry(view, ship.fleet)]
        if not hunted or (exits(view, ship) and any(ship.id in each.ships for each in view.objectives)):
            return None
        prey = min(hunted, key=lambda pose: dist(at, pose.at))
        return routes.to_point(at, prey.ahead(dist(at, prey.at) / 3).at).mark


ERRANDS = {
    "run straight": RunStraight(),
    "sit on the area": SitOnTheArea(),
    "hunt the named ship": HuntTheNamedShip(),
}
