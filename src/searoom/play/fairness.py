"""What a number of games say about a board: each seat's win rate, and a verdict in a sentence."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from searoom.core import palette
from searoom.core.geometry import Box, Point
from searoom.core.language import percent, template, tr, trn
from searoom.core.registry import parts_of
from searoom.core.scenario.briefing import briefing
from searoom.core.scenario.objectives import OUTRIGHT
from searoom.core.scene import Area, Scene, Shape
from searoom.files.scenario import Scenario
from searoom.play.sequential import either_side, evidence_against, evidence_for
from searoom.play.summaries import playtest_card

DOUBT = 0.05
"""How often an interval may miss the true rate, and a fair board ever be called unfair."""
UNFAIR_GAP, _MISSED = 0.1, 0.1
"""A board on which a seat's share is this far out is called fair at most this often."""
_USEFUL_MARGIN = 0.12
_HIDING_GAIN = 0.35
_CELLS = 20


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
    rule: str = ""
    """The clause by which it ended."""
    scores: tuple[float, ...] = ()
    met: tuple[bool, ...] = ()
    """For each of the scenario's objectives."""
    hider: int | None = None
    """The fleet that kept out of the fight, in a game that tried that."""


class FleetResult(NamedTuple):
    """Rates are from 0 to 1, with a 95% Wilson interval."""

    name: str
    wins: int
    win_rate: float
    low: float
    high: float


class Ending(NamedTuple):
    """One way in which games ended. A draw or a shared win has no `fleet` and no `rule`."""

    fleet: int | None
    rule: str
    words: str
    games: int
    share: float


class Attempted(NamedTuple):
    """An objective in words, and the games in which it was met."""

    fleet: int
    task: str
    reward: str
    games: int
    share: float


class Hiding(NamedTuple):
    """The games in which a fleet hid. `usual` is how often it won when it fought."""

    fleet: str
    games: int
    wins: int
    usual: float

    @property
    def evidence(self) -> float:
        """That it wins much more often when it hides."""
        usual = min(max(self.usual, 0.1), 0.9)
        return evidence_for(either_side(usual, _HIDING_GAIN)[1], usual, self.wins, self.games)

    @property
    def verdict(self) -> str:
        return tr(
            "Hiding pays on this board. By keeping out of the fight, {fleet} won {wins} of {games} games, "
            "against {usual} when it fought. An objective can give every fleet a reason to fight.",
            fleet=self.fleet,
            wins=self.wins,
            games=self.games,
            usual=percent(self.usual),
        )


def wilson(wins: int, games: int, doubt: float = DOUBT) -> tuple[float, float]:
    if not games:
        return 0, 1
    z = NormalDist().inv_cdf(1 - doubt / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - margin if wins else 0), (middle + margin if wins < games else 1)


def whole_shares(counts: Sequence[int]) -> tuple[float, ...]:
    """Each one's share in whole points, which add up to a hundred: by largest remainder."""
    points = [divmod(100 * count, max(1, sum(counts))) for count in counts]
    short = 100 - sum(whole for whole, _ in points) if any(counts) else 0
    raised = sorted(range(len(counts)), key=lambda i: -points[i][1])[:short]
    return tuple((whole + (i in raised)) / 100 for i, (whole, _) in enumerate(points))


@dataclass(frozen=True, repr=False)
class Report:
    """The games played so far, of those `planned`."""

    names: tuple[str, ...]
    planned: int
    played: tuple[Played, ...] = ()
    hidden: tuple[Played, ...] = ()
    """Further games, in each of which one fleet hid. Only `hiding` counts them."""
    scenario: Scenario | None = field(default=None, compare=False)
    seed: int = field(default=0, compare=False)

    def __repr__(self) -> str:
        rates = ", ".join(f"{seat.name} {seat.win_rate:.0%}" for seat in self.seats)
        return f"<Playtest of {self.games} games: {rates}, {self.draws} drawn>"

    def _repr_html_(self) -> str:
        seats = [(seat.name, self.rates[i], seat.low, seat.high) for i, seat in enumerate(self.seats)]
        return playtest_card(self.verdict, seats, self.rates[-1], self.wreck_map)

    def including(self, more: Sequence[Played]) -> "Report":
        return replace(
            self,
            played=(*self.played, *(game for game in more if game.hider is None)),
            hidden=(*self.hidden, *(game for game in more if game.hider is not None)),
        )

    @property
    def board(self) -> Scenario:
        if self.scenario is None:
            raise ValueError("This report was not made by a playtest, so it has no board.")
        return self.scenario

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def draws(self) -> int:
        return sum(game.winner is None for game in self.played)

    @property
    def rates(self) -> tuple[float, ...]:
        """To show: each seat's share of the games, and then the draws'."""
        return whole_shares([*(seat.wins for seat in self.seats), self.draws])

    @property
    def decided(self) -> int:
        return self.games - self.draws

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's share of the decided games."""
        return tuple(seat.wins / max(self.decided, 1) for seat in self.seats)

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

    @property
    def losses(self) -> tuple[Shape, ...]:
        """Squares to draw over the board: the darker, the more ships were lost there."""
        side = max(self.board.state.table) / _CELLS
        counts = Counter((int(x // side), int(y // side)) for (x, y), _ in self.wrecks)
        most = max(counts.values(), default=1)
        return tuple(
            Area(
                Box(i * side, j * side, (i + 1) * side, (j + 1) * side).corners,
                palette.BAD,
                None,
                1,
                round(0.1 + 0.8 * n / most, 2),
            )
            for (i, j), n in sorted(counts.items())
        )

    @property
    def wreck_map(self) -> Scene:
        return self.board.game.scene(self.board.state).marked(*self.losses)

    @cached_property
    def seats(self) -> tuple[FleetResult, ...]:
        wins = [sum(game.winner == fleet for game in self.played) for fleet in range(len(self.names))]
        return tuple(
            FleetResult(name, won, won / max(self.games, 1), *wilson(won, self.games))
            for name, won in zip(self.names, wins, strict=True)
        )

    @property
    def even(self) -> tuple[float, ...]:
        return (1 / len(self.names),) * len(self.names)

    def outlier_from(self, target: Sequence[float]) -> FleetResult | None:
        """The seat most surely away from its share of the decided games, if luck cannot explain that."""
        decided, count = self.decided, len(self.names)
        evidence, _, seat = max(
            (round(evidence_against(share, seat.wins, decided), 6), seat.wins, seat)
            for seat, share in zip(self.seats, target, strict=True)
        )
        # Every seat is a chance to be surprised by luck. Two seats are one chance, as they mirror each other.
        return seat if evidence >= (count if count > 2 else 1) / DOUBT else None

    def near(self, target: Sequence[float], gap: float = UNFAIR_GAP, odds: float = 1 / _MISSED) -> bool:
        """Whether every seat's share is likelier to be its target than `gap` away, by these odds."""
        return all(
            evidence_for(share, rival, seat.wins, self.decided) >= odds
            for seat, share in zip(self.seats, target, strict=True)
            for rival in either_side(share, gap)
        )

    @property
    def outlier(self) -> FleetResult | None:
        return self.outlier_from(self.even)

    @property
    def fair(self) -> bool:
        return self.near(self.even) and not self.outlier

    @property
    def verdict(self) -> str:
        """It is sound however often it is read."""
        games, decided = self.games, self.decided
        if not games:
            return tr("No game has been played yet.")
        if not decided:
            return trn(
                "Nobody won the {count} game between computer captains, so it does not say who is favoured.",
                "Nobody won in {count} games between computer captains, so they do not say who is favoured.",
                games,
            )
        even = decided / len(self.names) / games
        if seat := self.outlier:
            rate = self.rates[self.seats.index(seat)]
            blanks = {"fleet": seat.name, "rate": percent(rate), "even": percent(even)}
            if seat.win_rate > even:
                return tr(
                    "The board favours {fleet}, who won {rate} of {games} games between computer captains. "
                    "An even share would be {even}.",
                    games=games,
                    **blanks,
                )
            return tr(
                "The board is hard on {fleet}, who won {rate} of {games} games between computer captains. "
                "An even share would be {even}.",
                games=games,
                **blanks,
            )
        margin = max(seat.high - seat.low for seat in self.seats) / 2
        if margin > _USEFUL_MARGIN:
            return trn(
                "It is too early to tell: after {count} game between computer captains, "
                "each rate could be {points} points out.",
                "It is too early to tell: after {count} games between computer captains, "
                "each rate could be {points} points out.",
                games,
                points=round(margin * 100),
            )
        if self.fair:
            return tr(
                "The board looks fair: in {games} games between computer captains, "
                "every seat won close to an even {even}.",
                games=games,
                even=percent(even),
            )
        return tr(
            "No seat is clearly favoured: in {games} games between computer captains, "
            "none is further from an even {even} than luck explains.",
            games=games,
            even=percent(even),
        )

    @property
    def endings(self) -> tuple[Ending, ...]:
        """How the games ended, fleet by fleet and the commonest first. Draws come last."""
        counts = Counter((game.winner, "" if game.winner is None else game.rule) for game in self.played)
        order = sorted(counts, key=lambda way: (way[0] is None, way[0], -counts[way], way[1]))
        return tuple(Ending(*way, self._ending(*way), counts[way], counts[way] / self.games) for way in order)

    def _ending(self, fleet: int | None, rule: str) -> str:
        if fleet is None:
            return tr("Drawn, or a shared win")
        ways = {OUTRIGHT: template("{fleet} won by meeting an objective")}
        if self.scenario and (endings := parts_of(self.scenario.game.key).endings):
            ways |= endings()
        return tr(ways.get(rule, template("{fleet} won by rule {rule}")), fleet=self.names[fleet], rule=rule)

    @property
    def objectives(self) -> tuple[Attempted, ...]:
        """Each of the scenario's objectives, in its order, and how often it was met."""
        briefed = briefing(self.scenario.game, self.scenario.state) if self.scenario else []
        counts = [sum(game.met[i] for game in self.played) for i in range(len(briefed))]
        return tuple(
            Attempted(each.objective.fleet, each.task, each.reward, met, met / max(self.games, 1))
            for each, met in zip(briefed, counts, strict=True)
        )

    def hiding_by(self, fleet: int) -> Hiding:
        wins = [game.winner == fleet for game in self.hidden if game.hider == fleet]
        return Hiding(self.names[fleet], len(wins), sum(wins), self.seats[fleet].win_rate)

    @property
    def hiding(self) -> Hiding | None:
        """The fleet that does better by keeping out of the fight, if luck cannot explain that."""
        best = max(map(self.hiding_by, range(len(self.names))), key=lambda tried: tried.evidence)
        return best if best.evidence >= 1 / DOUBT else None

    def rows(self) -> list[dict[str, float | str | None]]:
        """One for each game, fit for `pandas.DataFrame`. Fleets and objectives are numbered from 1."""
        return [
            {
                "seed": game.seed,
                "winner": None if game.winner is None else self.names[game.winner],
                "rule": game.rule,
                "turns": game.turns,
                "first_contact": game.first_contact,
                **{f"score_{i}": score for i, score in enumerate(game.scores, 1)},
                **{
                    f"ships_lost_{i + 1}": sum(wreck.fleet == i for wreck in game.wrecks)
                    for i in range(len(self.names))
                },
                **{f"objective_{i}": met for i, met in enumerate(game.met, 1)},
            }
            for game in self.played
        ]

    @property
    def watch_seed(self) -> int | None:
        """A typical game: one that the leading seat won, with the usual number of ships lost."""
        if not self.played:
            return None
        leader = max(range(len(self.names)), key=lambda fleet: self.seats[fleet].wins)
        usual = len(self.wrecks) / self.games
        return min(self.played, key=lambda game: (game.winner != leader, abs(len(game.wrecks) - usual))).seed
