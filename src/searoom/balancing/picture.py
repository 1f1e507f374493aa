"""A changed board, with the change marked on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import dist

from searoom.core import palette
from searoom.core.game import State, changed
from searoom.core.geometry import Pose
from searoom.core.scenario.parts import scenario_parts
from searoom.core.scene import Area, Lines, Scene, Shape
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario


def picture(old: Scenario, new: Scenario, ringed: Collection[str]) -> Scene:
    """A fleet that deploys in play is drawn as it might be set out. What has gone or moved leaves a ghost."""
    setup, game = setup_of(old), old.game
    before = setup.with_ships_placed(old.state, [ship.id for ship in old.state.ships])
    after, were, are = new.state, scenario_parts(before), scenario_parts(new.state)
    if were and are and were.areas == are.areas:  # A ship with no place yet is drawn where it was before.
        poses = {ship.id: ship.pose for ship in before.ships}
        after = changed(after, ships=tuple(changed(s, pose=s.pose or poses.get(s.id)) for s in after.ships))
    after = setup.with_ships_placed(after, [ship.id for ship in after.ships])
    marks = [*_ghosts(replace(old, state=before), after), *_areas(old.state, after)]
    for ship in after.ships:
        if ship.id in ringed and ship.pose:
            radius = 1.25 * max(dist(ship.pose.at, point) for point in game.hull(after, ship.id).points)
            ring = tuple(Pose(*ship.pose.at, angle).point(0, radius) for angle in range(0, 360, 15))
            marks.append(Area(ring, palette.ACCENT, palette.ACCENT, 2, 0.15))
    return game.scene(after).marked(*marks)


def _ghosts(old: Scenario, after: State) -> Iterator[Shape]:
    poses = {ship.id: ship.pose for ship in after.ships}
    for ship in old.state.ships:
        if ship.pose and (now := poses.get(ship.id)) != ship.pose:
            yield Area(
                old.game.hull(old.state, ship.id).points, palette.BAD, palette.BAD, 2, 0.2, dashed=True
            )
            if now:
                yield Lines(((ship.pose.at, now.at),), palette.BAD, 1.5)


def _areas(before: State, after: State) -> Iterator[Shape]:
    """Those of the objectives that have changed."""
    old, new = scenario_parts(before), scenario_parts(after)
    for objective in new.objectives if new else ():
        if old and new and objective.area and objective not in old.objectives:
            yield Area(new.area(objective.area).outline, palette.ACCENT, palette.ACCENT, 2, 0.15)
