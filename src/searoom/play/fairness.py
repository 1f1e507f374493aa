"""What a number of games say about a board: each seat's win rate, and a verdict in a sentence."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from searoom.core.events import counted
from searoom.core.geometry import Point

DOUBT = 0.05
"""How often an interval may miss the true rate, and a fair board be called unfair."""
_USEFUL_MARGIN = 0.12


class Wreck(NamedTuple):
    """Where a ship was sunk or captured."""

    at: Point
    fleet: int


class Played(NamedTuple):
    """One game, which `play_game(scenario, seed)` plays again. A draw or a shared win has no `winner`."""

    seed: int
    winner: int | None
    turns: int
    first_contact: int | None
    wrecks: tuple[Wreck, ...]


class Seat(NamedTuple):
    """Rates are from 0 to 1, with a 95% Wilson interval."""

    name: str
    wins: int
    win_rate: float
    low: float
    high: float


def wilson(wins: int, games: int, doubt: float = DOUBT) -> tuple[float, float]:
    if not games:
        return 0, 1
    z = NormalDist().inv_cdf(1 - doubt / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - margin if wins else 0), (middle + margin if wins < games else 1)


@dataclass(frozen=True)
class Report:
    """The games played so far, of those `planned`."""

    names: tuple[str, ...]
    planned: int
    played: tuple[Played, ...] = ()

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def draws(self) -> int:
        return sum(game.winner is None for game in self.played)

    @property
    def mean_turns(self) -> float:
        return fmean(game.turns for game in self.played) if self.played else 0

    @property
    def first_contact(self) -> float | None:
        """The mean turn of the first shot, ram or boarding, in the games that had one."""
        turns = [game.first_contact for game in self.played if game.first_contact is not None]
        return fmean(turns) if turns else None

    @property
    def wrecks(self) -> tuple[Wreck, ...]:
        return tuple(wreck for game in self.played for wreck in game.wrecks)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        wins = [sum(game.winner == fleet for game in self.played) for fleet in range(len(self.names))]
        return tuple(
            Seat(name, won, won / max(self.games, 1), *wilson(won, self.games))
            for name, won in zip(self.names, wins, strict=True)
        )

    @property
    def outlier(self) -> Seat | None:
        """The seat farthest from an even share of the wins, if luck cannot explain that."""
        decided, count = self.games - self.draws, len(self.names)
        seat = max(self.seats, key=lambda seat: (abs(seat.wins * count - decided), seat.wins))
        # Every seat is a chance to be surprised by luck. Two seats are one chance, as they mirror each other.
        low, high = wilson(seat.wins, decided, DOUBT / (count if count > 2 else 1))
        return None if low <= 1 / count <= high else seat

    @property
    def verdict(self) -> str:
        games, decided = f"{counted(self.games, 'game')} between computer captains", self.games - self.draws
        if not self.games:
            return "No game has been played yet."
        if not decided:
            return f"Nobody won in {games}, so they say nothing of who is favoured."
        share = decided / len(self.names) / self.games
        if seat := self.outlier:
            lot = "is favoured" if seat.win_rate > share else "is at a disadvantage"
            return (
                f"{seat.name} {lot}, winning {seat.win_rate:.0%} of {games} where an even share is "
                f"{share:.0%}."
            )
        margin = max(seat.high - seat.low for seat in self.seats) / 2
        if margin > _USEFUL_MARGIN:
            return (
                f"It is too early to tell: after {games}, each rate could be {margin * 100:.0f} points out."
            )
        return (
            f"The board looks fair: in {games}, "
            f"no seat is further from an even {share:.0%} than luck explains."
        )

    @property
    def watch_seed(self) -> int | None:
        """A typical game: one that the leading seat won, with the usual number of ships lost."""
        if not self.played:
            return None
        leader = max(range(len(self.names)), key=lambda fleet: self.seats[fleet].wins)
        usual = len(self.wrecks) / self.games
        return min(self.played, key=lambda game: (game.winner != leader, abs(len(game.wrecks) - usual))).seed
