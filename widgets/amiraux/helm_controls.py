"""The parts of a move that cannot be dragged. They act on a Helm: draw them `within` a lift."""

from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.language import tr, trc
from searoom.games.amiraux.moves import MOST_REORIENT, trapped, waters_of
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import WHENS, Move, When
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording import ship_name
from searoom.markup.tags import join
from searoom.widgets.amiraux.steering import Helm, setting_out
from searoom.widgets.toolkit.controls import button, choice, row

Swing = Literal["before", "after"] | None


def helm_controls(state: State, helm: Helm) -> Markup:
    """All of those below that have a use just now."""
    return row(
        when_control(state, helm),
        backing_control(state, helm),
        reorient_control(state, helm),
        boarding_controls(state, helm),
        card_control(state, helm),
    )


def when_control(state: State, helm: Helm) -> Markup:
    if helm.order.board is not None or helm.order.distance < 0:
        return Markup()
    action = partial(turn_at, alone=state.rules.turns_per_move == 1)
    moments: dict[When, str] = {
        "start": trc("of a move", "Start"),
        "middle": trc("of a move", "Middle"),
        "end": trc("of a move", "End"),
    }
    return choice(tr("When to turn"), action, moments, helm.when, named=True)


def backing_control(state: State, helm: Helm) -> Markup:
    if not trapped(waters_of(state, state.ship(helm.order.ship))):
        return Markup()
    action = partial(back_off, least=Helm.ahead(state, helm.order.ship).order.distance)
    ways = {False: tr("Sail ahead"), True: tr("Back off")}
    return choice(tr("The ship is trapped"), action, ways, helm.order.distance < 0, named=True)


def reorient_control(state: State, helm: Helm) -> Markup:
    contact = plan_move(state, helm.order).contact
    if not contact or contact.kind != "collision":
        return Markup()
    swings: dict[float, str] = {-MOST_REORIENT: tr("Left"), 0: tr("No turn"), MOST_REORIENT: tr("Right")}
    return choice(tr("Turn after the collision"), reorient, swings, helm.order.reorient, named=True)


def boarding_controls(state: State, helm: Helm) -> Markup:
    """A button for each enemy that she could board."""
    order, ship = helm.order, setting_out(state, helm.order)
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


def card_control(state: State, helm: Helm) -> Markup:
    """For the two powers that are played with a move. Show it only to the ship's own fleet."""
    order, power = helm.order, state.ship(helm.order.ship).power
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


def turn_at(helm: Helm, when: When, alone: bool) -> Helm:
    """Where a move has one turn `alone`, the angle goes along to the new moment."""
    if alone:
        helm = helm.but(**dict.fromkeys(WHENS, 0) | {when: sum(helm.order.turns.values())})
    return helm._replace(when=when)


def back_off(helm: Helm, back: bool, least: float) -> Helm:
    return Helm(Move(helm.order.ship, -least if back else least))


def reorient(helm: Helm, angle: float) -> Helm:
    return helm.but(reorient=float(angle))


def board(helm: Helm, target: str, run: float) -> Helm:
    """Declares a boarding at the end of a straight run, or takes it back."""
    order = helm.order
    if target == order.board:
        return helm.but(board=None)
    return Helm(Move(order.ship, run, board=target, play=order.play, anchor=order.anchor))


def anchor(helm: Helm, moment: Swing) -> Helm:
    return helm.but(anchor=moment, play=(helm.order.ship,) if moment else ())


def full_sail(helm: Helm) -> Helm:
    return helm.but(play=() if helm.order.play else (helm.order.ship,))
