"""Simple ways to play, none of which should beat a good captain. Each is a good captain but for one habit."""

from searoom.core.game import Advice, changed
from searoom.games.amiraux import orders as sail
from searoom.games.amiraux import turn
from searoom.games.amiraux.moving import plan_move
from searoom.games.galleys import judge, moves
from searoom.games.galleys import orders as oar
from searoom.play.captains import HidingCaptain


class Habit:
    """`amiraux` and `galleys` give the habit's order, or None to take the good captain's."""

    def choose(self, game, view, random):
        good = game.advise(view, "good", random).order
        return Advice(getattr(self, game.key)(game, view, good) or good, "")


def first_legal(game, view, *orders):
    return next((order for order in orders if not game.faults(view, order)), None)


def rowing(view, order):
    """The galley that this order would move, if she is free."""
    moving = isinstance(order, oar.Move | oar.Wheel | oar.Hold) and not view.stationary(order.ship)
    return view.ship(order.ship) if moving else None


class Circle(Habit):
    """The least move and a turn to starboard, firing at what she can."""

    def amiraux(self, game, view, good):
        if isinstance(good, sail.Move):
            order = sail.Move(good.ship, view.kind(turn.asked(view)).least_move, 30)
            return first_legal(game, view, order)
        return None

    def galleys(self, game, view, good):
        if ship := rowing(view, good):
            wheel = oar.Wheel(ship.id, 30)
            safe = moves.plan(view, wheel).stop is None
            return first_legal(game, view, oar.Hold(ship.id), *[wheel] * safe)
        return None


class NeverFire(Habit):
    """In galleys, never ram."""

    def amiraux(self, game, view, good):
        return sail.Pass() if view.phase == "shooting" else None

    def galleys(self, game, view, good):
        if (ship := rowing(view, good)) and not isinstance(good, oar.Hold) and moves.plan(view, good).rams:
            others = [o for o in _manoeuvres(game, view, ship) if moves.plan(view, o).stop is None]
            return first_legal(game, view, oar.Hold(ship.id), *others)
        return None


class AlwaysRam(Habit):
    def amiraux(self, game, view, good):
        if not isinstance(good, sail.Move):
            return None
        speed = view.kind(turn.asked(view)).speed
        runs = (
            plan_move(view, sail.Move(good.ship, speed, angle)) for angle in (0, -10, 10, -20, 20, -30, 30)
        )
        return next((p.order for p in runs if not p.faults and p.contact and p.contact.kind == "ram"), None)

    def galleys(self, game, view, good):
        """Straight on, for as many moves as it takes, at any enemy within three."""
        if ship := rowing(view, good):
            begun = judge.activation_of(view, ship.id)
            run = moves.plan_straight(view, ship, view.rate(ship) * (3 - (begun.moves if begun else 0)))
            if run.rams and view.ship(run.met).fleet != ship.fleet and not (begun and begun.ships[1:]):
                return first_legal(game, view, oar.Move(ship.id, view.rate(ship)))
        return None


class AlwaysBoard(Habit):
    def amiraux(self, game, view, good):
        options = game.options(view) if isinstance(good, sail.Move) else ()
        return next((order for order in options if getattr(order, "board", None)), None)

    def galleys(self, game, view, good):
        ship = getattr(good, "ship", None)
        return ship and first_legal(game, view, *(oar.Fight(ship, other) for other in view.locked_with(ship)))


def _manoeuvres(game, view, ship):
    return [o for o in game.options(view) if isinstance(o, oar.Move | oar.Wheel) and o.ship == ship.id]


class Blind:
    """A good captain who has not read the objectives."""

    def choose(self, game, view, random):
        return game.advise(changed(view, objectives=()), "good", random)


STRATEGIES = {
    "circle": Circle(),
    "flee": HidingCaptain(),
    "never fire": NeverFire(),
    "always ram": AlwaysRam(),
    "always board": AlwaysBoard(),
}
