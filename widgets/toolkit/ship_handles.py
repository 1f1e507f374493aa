"""Handles for the pieces of either game, and what dragging them does to a state."""

from typing import Unpack

from searoom.core.game import Game, O, S, ShipChanges, State, changed
from searoom.core.geometry import Pose
from searoom.core.language import tr
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Action, Gesture, Handle


def ship_handles(
    game: Game[S, O],
    state: S,
    ship: str,
    pose: Pose | None = None,
    *,
    turn: bool = True,
    on_drag: Action[M] | None = None,
    on_tap: Action[M] | None = None,
) -> tuple[Handle[M], ...]:
    """The hull and, off its bow, a knob that turns it. `carried` reads a drag on either."""
    pose = pose or pose_of(state, ship)
    outline, name = game.hull(state, ship, pose).points, game.ship_name(state, ship)
    hull = Handle(
        f"ship:{ship}", tr("Move {ship}", ship=name), pose.at, outline, on_drag=on_drag, on_tap=on_tap
    )
    if not turn:
        return (hull,)
    bow = max(pose.local(point)[1] for point in outline)
    label, at = tr("Turn {ship}", ship=name), pose.point(0, bow * 1.7)
    return hull, hull._replace(id=f"turn:{ship}", label=label, at=at, outline=(), pivot=pose.at)


def tap_handle(
    game: Game[S, O], state: S, ship: str, verb: str, on_tap: Action[M], prefix: str = ""
) -> Handle[M]:
    """A hull that can only be tapped. `verb` is the template of its label, with a blank for the `ship`."""
    label, hull = tr(verb, ship=game.ship_name(state, ship)), game.hull(state, ship).points
    return Handle(prefix + ship, label, pose_of(state, ship).at, hull, on_tap=on_tap)


def pose_of(state: State, ship: str) -> Pose:
    return next(each.pose for each in state.ships if each.id == ship and each.pose)


def with_ship(state: S, ship: str, **changes: Unpack[ShipChanges]) -> S:
    return changed(state, ships=tuple(changed(s, **changes) if s.id == ship else s for s in state.ships))


def carried(pose: Pose, gesture: Gesture) -> Pose:
    """Where a gesture on one of `ship_handles` takes a ship: to a hundredth, and a whole degree."""
    dx, dy = (0, 0) if gesture.turning else gesture.by
    heading = round(pose.heading + gesture.turn) % 360 if gesture.turn else pose.heading
    return (
        Pose(round(pose.x + dx, 2), round(pose.y + dy, 2), heading)
        if dx or dy
        else pose._replace(heading=heading)
    )
