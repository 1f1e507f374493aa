"""Seeing the reef early: whether a ship will still have a way clear on her next few moves."""

from functools import cache, lru_cache

from searoom.core.contact import Body
from searoom.core.geometry import Pose, direction
from searoom.core.table import Land
from searoom.games.amiraux.captain.worth import turns_left
from searoom.games.amiraux.sailing import MOST_TURN
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.state import State

_MOVES_AHEAD = 3
_FADING = 0.62  # How much less a reef matters for each move that it is further off.


class SeaRoom:
    def __init__(self, state: State, kind: ShipClass) -> None:
        self.table = state.table
        self.tracks = _escapes(kind, min(turns_left(state), _MOVES_AHEAD))
        self.shores = _shores(state.terrain) if state.terrain else None

    def cramped(self, pose: Pose) -> float:
        """From 0, with a way clear, to 1, if the very next move must run aground."""
        (width, height), shores = self.table, self.shores
        s, c = direction(pose.heading)
        least = 1.0
        for track in self.tracks:
            for aside, ahead, alarm in track:
                x, y = pose.x + aside * c + ahead * s, pose.y - aside * s + ahead * c
                if not (0.5 < x < width - 0.5 and 0.5 < y < height - 0.5) or (shores and shores.near(x, y)):
                    least = min(least, alarm)
                    break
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


class _Shores:
    """Which inch squares are on or near land, each found out when it is first asked about."""

    def __init__(self, terrain: tuple[Land, ...]) -> None:
        self.terrain = terrain
        self.known: dict[tuple[int, int], bool] = {}

    def near(self, x: float, y: float) -> bool:
        square = int(x), int(y)
        if square not in self.known:
            middle = Body(((square[0] + 0.5, square[1] + 0.5),))
            self.known[square] = any(land.within(middle, 1) for land in self.terrain)
        return self.known[square]


_shores = lru_cache(maxsize=8)(_Shores)
