"""A ship that moves and then fires at whatever its guns bear on: the opening, and treasure (A9)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import Dice, Listed
from searoom.core.game import Result
from searoom.core.language import tr, trc, trn
from searoom.core.palette import BAD, GOLD
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.marks import ring
from searoom.games.amiraux import menu
from searoom.games.amiraux.aiming import aim, open_shots
from searoom.games.amiraux.events import Damaged, TreasureLost
from searoom.games.amiraux.marks import arc_marks, plan_marks, shot_marks
from searoom.games.amiraux.moving import TREASURE_REACH, plan_move
from searoom.games.amiraux.orders import FireAll, Move
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import State
from searoom.markup.readouts import changes, result, story
from searoom.markup.tags import tag
from searoom.widgets.amiraux.chances import aim_words, shot_result
from searoom.widgets.amiraux.example import (
    Found,
    Try,
    hit_marks,
)
from searoom.widgets.amiraux.moving import Moving, plan_of, steering_of, with_steering
from searoom.widgets.amiraux.outcomes import fire_words, move_words
from searoom.widgets.amiraux.steering import Steering
from searoom.widgets.amiraux.steering_controls import turn_at
from searoom.widgets.toolkit.controls import choice, row
from searoom.widgets.toolkit.handles import Gesture, Handle


class SailAndShoot(Moving):
    idle_arcs = True
    """Whether the side templates are drawn even with nothing under them."""

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        if open_shots(self.moved(trial.state, steering_of(trial).order).state, 0):
            trial = replace(trial, orders=(*trial.orders, FireAll(0)))
        return super().rule(trial, dice)

    def moved(self, state: State, order: Move) -> Result[State]:
        return self.game.apply(state, order, Listed(), free=True)

    def scene(self, trial: Try, finding: Found) -> Scene:
        if finding.faults:
            return super().scene(trial, finding)
        order = steering_of(trial).order
        after = self.moved(trial.state, order).state
        shots, marks = open_shots(after, 0), list[Shape]()
        marks += _only_losses(plan_marks(plan_of(trial), measured=False))
        for side in SIDES if after.ship(order.ship).afloat else ():
            template = arc_marks(after, after.ship(order.ship), side)
            if any(seen.side == side for _, seen in shots):
                marks += template
            elif self.idle_arcs and side in ("port", "starboard"):
                marks += (
                    Area(s.points, s.fill, opacity=0.07) for s in template if isinstance(s, Area) and s.fill
                )
        for ship, seen in shots:
            marks += shot_marks(after, ship, seen)[:2]
        hits = hit_marks(after, finding.result.events if finding.result else ())
        return self.game.scene(_as_struck(trial.state, finding)).marked(*marks, *hits)

    def controls(self, trial: Try) -> Markup:
        return Markup()

    def explain(self, trial: Try, finding: Found) -> Markup:
        after, events = self.moved(trial.state, steering_of(trial).order)
        shots = open_shots(after, 0)
        if not shots:
            return super().explain(trial, finding)
        if finding.result:
            return result(
                fire_words(after, finding.result.state), story(self.game, after, finding.result.events)
            )
        ship, seen = shots[0]
        shot = aim(after, ship, seen.side, after.ship(seen.target))
        if plan_of(trial).contact:
            return result(
                move_words(plan_of(trial)),
                story(self.game, after, events),
                tag("p", aim_words(shot, after.rules.short_range, after.rules.long_range)),
            )
        return shot_result(after, ship.id, shot, story(self.game, after, events))

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, tr("Fire"))


def _only_losses(marks: Iterable[Shape]) -> Iterator[Shape]:
    """Angles are left to the chapter on moving."""
    return (mark for mark in marks if not (isinstance(mark, Label) and mark.colour != BAD))


def _as_struck(state: State, finding: Found) -> State:
    """Every ship where it began, but with the damage that the dice have done."""
    for event in finding.result.events if finding.result else ():
        if isinstance(event, Damaged) and event.rule == "A6.6":
            state = state.with_ship(event.ship, structure=event.after)
    return state


class Treasure(SailAndShoot):
    idle_arcs = False
    own_marks = ("names", "orders")
    clauses = ("A9.1", "A9.2", "A9.3")
    asides = ("alongside", "damage", "pushed", "holed", "trophy")

    def start(self, state: State) -> Try:
        """Only the ways that its speed allows are offered."""
        trial = super().start(state)
        moves = (move for move in menu.moves(state, plan_of(trial).waters.ship) if not move.end)
        self._steerings: dict[str, Steering] = {}
        for move in moves:
            self._steerings.setdefault(
                self._way(state, move), Steering(move, "middle" if move.middle else "start")
            )
        return trial

    def scene(self, trial: Try, finding: Found) -> Scene:
        reaches = (ring(at, TREASURE_REACH, GOLD, dashed=True) for at in trial.state.treasure)
        return super().scene(trial, finding).marked(*reaches)

    def steer(self, model: Try, gesture: Gesture) -> Try:
        """To steer is to give up a declared boarding, which can only go straight."""
        return super().steer(
            with_steering(model, turn_at(steering_of(model).edit(board=None), "start", True)), gesture
        )

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return tuple(handle._replace(axis=None) for handle in super().handles(trial))

    def controls(self, trial: Try) -> Markup:
        names = {
            "board": trc("an order", "Board"),
            "ram": trc("an order", "Ram"),
            "shoot": trc("an order", "Shoot"),
            "fetch": tr("Get the chest"),
        }
        ways = {way: words for way, words in names.items() if way in self._steerings}
        return row(
            choice(tr("What to do"), self.steer_to, ways, self._way(trial.state, steering_of(trial).order))
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        mine = steering_of(trial).order.ship
        after, events = finding.result or self.moved(trial.state, steering_of(trial).order)
        gained = after.ship(mine).treasure - trial.state.ship(mine).treasure
        if not (finding.result or gained):
            return super().explain(trial, finding)
        lost = sum(event.count for event in events if isinstance(event, TreasureLost))
        ship = self.game.ship_name(after, mine)
        if gained > 0:
            sentence = trn(
                "{ship} gains {count} treasure.", "{ship} gains {count} treasures.", gained, ship=ship
            )
        elif lost:
            sentence = trn(
                "{count} treasure is lost in the sea.", "{count} treasures are lost in the sea.", lost
            )
        else:
            sentence = tr("{ship} gains no treasure.", ship=ship)
        sunk = changes(self.game, trial.state, after) if lost else ""
        return result(f"{sunk} {sentence}".strip(), story(self.game, trial.state, events))

    def steer_to(self, model: Try, way: str) -> Try:
        return with_steering(model, self._steerings[way])

    def _way(self, state: State, order: Move) -> str:
        if plan_move(state, order).faults:
            return ""
        after, events = self.moved(state, order)
        ways = {"grappled": "board", "ram": "ram", "treasure_found": "fetch"}
        shoot = "shoot" if open_shots(after, 0) else ""
        return next((ways[event.kind] for event in events if event.kind in ways), shoot)
