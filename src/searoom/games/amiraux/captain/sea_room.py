"""Seeing the reef early: whether a ship will still have a way clear on its next few moves."""

from functools import cache

from searoom.core.geometry import Pose, direction
from searoom.games.amiraux.captain.passage import Passage
from searoom.games.amiraux.captain.worth import turns_left
from searoom.games.amiraux.moves import MOST_TURN
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.state import State

_MOVES_AHEAD = 3
_FADING = 0.62  # How much less a reef matters for each move that it is further off.


def cramped(state: State, passage: Passage, pose: Pose) -> float:
    """From 0, with a way clear, to 1, if the very next move must run aground."""
    (width, height), routes, (x0, y0, heading) = state.table, passage.routes, pose
    if passage.leaves and passage.is_out(x0, y0):
        return 0
    foul, cell = (routes.foul, routes.cell) if routes else ((), 1)
    s, c = direction(heading)
    least = 1.0
    for track in _escapes(passage.kind, min(turns_left(state), _MOVES_AHEAD)):
        for aside, ahead, alarm in track:
            x, y = x0 + aside * c + ahead * s, y0 - aside * s + ahead * c
            if not (0.5 < x < width - 0.5 and 0.5 < y < height - 0.5) or (
                foul and (x // cell, y // cell) in foul
            ):
                least = min(least, alarm)
                break
            if passage.leaves and passage.is_out(x, y):
                return 0
        else:
            return 0
    return least


@cache
def _escapes(kind: ShipClass, moves: int) -> list[list[tuple[float, float, float]]]:
    """Where the bow passes on the slowest runs, hard over each way and straight on, and how soon."""
    tracks = []
    for angle in (-MOST_TURN, MOST_TURN, 0):
        pose, track = Pose(0, 0, 0), []
        for move in range(moves):
            pose = pose.turned(angle)
            for _ in range(2):
                pose = pose.ahead(kind.least_move / 2)
                track.append((*pose.point(0, kind.length / 2), _FADING**move))
        tracks.append(track)
    return tracks
