"""The parts of a move that cannot be dragged. They act on a Steering: draw them `within` a lift."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.language import tr, trc
from searoom.games.amiraux.moves import MOST_REORIENT, trapped, waters_of
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move, When
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import ship_name
from searoom.markup.tags import join
from searoom.widgets.amiraux.steering import Steering, setting_out
from searoom.widgets.toolkit.controls import button, choice, row

Swing = Literal["before", "after"] | None


def steering_controls(state: State, steering: Steering, hidden: Collection[str] = ()) -> Markup:
    """All of those below that have a use just now, but for what a lesson hides."""
    return row(
        "timing" not in hidden and when_control(state, steering),
        backing_control(state, steering),
        reorient_control(state, steering),
        "boarding" not in hidden and boarding_controls(state, steering),
        card_control(state, steering),
    )


def when_control(state: State, steering: Steering) -> Markup:
    if steering.order.board is not None or steering.order.distance < 0:
        return Markup()
    action = partial(turn_at, alone=state.rules.turns_per_move == 1)
    moments: dict[When, str] = {
        "start": trc("of a move", "Start"),
        "middle": trc("of a move", "Middle"),
        "end": trc("of a move", "End"),
    }
    return choice(tr("When to turn"), action, moments, steering.when, named=True)


def backing_control(state: State, steering: Steering) -> Markup:
    if not trapped(waters_of(state, state.ship(steering.order.ship))):
        return Markup()
    action = partial(back_off, least=Steering.ahead(state, steering.order.ship).order.distance)
    ways = {False: tr("Sail ahead"), True: tr("Back off")}
    return choice(tr("The ship is trapped"), action, ways, steering.order.distance < 0, named=True)


def reorient_control(state: State, steering: Steering) -> Markup:
    contact = plan_move(state, steering.order).contact
    if not contact or contact.kind != "collision":
        return Markup()
    swings: dict[float, str] = {-MOST_REORIENT: tr("Left"), 0: tr("No turn"), MOST_REORIENT: tr("Right")}
    return choice(tr("Turn after the collision"), reorient, swings, steering.order.reorient, named=True)


def boarding_controls(state: State, steering: Steering) -> Markup:
    """A button for each enemy that it could board."""
    order, ship = steering.order, setting_out(state, steering.order)
    runs = boarding_runs(waters_of(state.with_ship(ship.id, pose=ship.pose), ship))
    return join(
        *(
            button(
                tr("Board {ship}", ship=ship_name(state, target)),
                partial(board, target=target, run=next((r.distance for r in runs if r.board == target), 0)),
                aria_pressed=target == order.board,
            )
            for target in dict.fromkeys([*(run.board for run in runs), order.board])
            if target is not None
        )
    )


def card_control(state: State, steering: Steering) -> Markup:
    """For the two powers that are played with a move. Show it only to the ship's own fleet."""
    order, power = steering.order, state.ship(steering.order.ship).power
    if power == "anchor":
        moments: dict[Swing, str] = {
            None: tr("Keep"),
            "before": tr("Turn round first"),
            "after": tr("Turn round last"),
        }
        return choice(tr("The anchor"), anchor, moments, order.anchor, named=True)
    if power == "full-sail":
        return button(tr("Play Full Sail"), full_sail, aria_pressed=order.ship in order.play)
    return Markup()


def turn_at(steering: Steering, when: When, alone: bool) -> Steering:
    """Where a move has one turn `alone`, the angle goes along to the new moment."""
    if alone:
        steering = steering.edit(start=0, middle=0, end=0).with_turns(
            {when: sum(steering.order.turns.values())}
        )
    return steering._replace(when=when)


def back_off(steering: Steering, back: bool, least: float) -> Steering:
    return Steering(Move(steering.order.ship, -least if back else least))


def reorient(steering: Steering, angle: float) -> Steering:
    return steering.edit(reorient=float(angle))


def board(steering: Steering, target: str, run: float) -> Steering:
    """Declares a boarding at the end of a straight run, or takes it back."""
    order = steering.order
    if target == order.board:
        return steering.edit(board=None)
    return Steering(Move(order.ship, run, board=target, play=order.play, anchor=order.anchor))


def anchor(steering: Steering, moment: Swing) -> Steering:
    return steering.edit(anchor=moment, play=(steering.order.ship,) if moment else ())


def full_sail(steering: Steering) -> Steering:
    return steering.edit(play=() if steering.order.play else (steering.order.ship,))
