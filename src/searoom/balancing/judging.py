"""What the games say of a changed board: too little, too much, spoilt or right."""

from collections.abc import Sequence
from typing import Literal

from searoom.balancing.levers import Lever
from searoom.play.fairness import UNFAIR_GAP, Report, wilson
from searoom.play.sequential import either_side, evidence_for

Finding = Literal["too little", "too much", "spoilt", "lopsided", "right"]
"""A lopsided board is right for the lever's seat, and wrong among the others."""

RACE_GAMES, FRESH_GAMES = 96, 240
_RACE_GAP, _RACE_ODDS, _FRESH_ODDS = 0.15, 6, 50
_SLACK = 0.08
"""The further share of games that may be drawn, or fought by nobody, or over at once."""
_SHORTEST, _AT_ONCE = 0.6, 1 / 3
"""Of the usual length of a game on the first board: the least mean, and a game that is over at once."""
_HIDING_DOUBT = 0.1


def gap(report: Report, target: Sequence[float]) -> float:
    return max(abs(share - aim) for share, aim in zip(report.shares, target, strict=True))


def tolerance(target: Sequence[float]) -> float:
    """The gap that is close enough. With more seats, luck has more chances to widen it."""
    return 0.05 if len(target) == 2 else 0.07


def in_race(report: Report, lever: Lever, target: Sequence[float], before: Report) -> Finding | None:
    """None while it needs more games. It is quick to judge, as what it lets through is played again."""
    if _spoilt(report, before, 0.02):
        return "spoilt"
    if off := _off(report, lever, target, _RACE_GAP, _RACE_ODDS):
        return off
    if report.games >= RACE_GAMES or report.near(target, _RACE_GAP, _RACE_ODDS):
        return _at_last(report, lever, target, tolerance(target) + 0.03)
    return None


def when_fresh(report: Report, lever: Lever, target: Sequence[float], before: Report) -> Finding | None:
    if report.games < FRESH_GAMES:
        spoilt = _spoilt(report, before, 0.005)
        return "spoilt" if spoilt else _off(report, lever, target, UNFAIR_GAP, _FRESH_ODDS)
    if _spoilt(report, before, 1) or report.mean_turns < _SHORTEST * before.mean_turns:
        return "spoilt"
    return _at_last(report, lever, target, tolerance(target))


def hiders(report: Report) -> set[int]:
    """The fleets for which hiding seems to pay. A suspicion is enough to set a change aside."""
    tried = map(report.hiding_by, range(len(report.names)))
    return {i for i, it in enumerate(tried) if wilson(it.wins, it.games, _HIDING_DOUBT)[0] > it.usual}


def _off(report: Report, lever: Lever, target: Sequence[float], by: float, odds: float) -> Finding | None:
    aim, wins = target[lever.seat], report.seats[lever.seat].wins
    if any(evidence_for(rival, aim, wins, report.decided) >= odds for rival in either_side(aim, by)):
        return _side(report, lever, target)
    return "lopsided" if len(target) > 2 and report.outlier_from(target) else None


def _at_last(report: Report, lever: Lever, target: Sequence[float], within: float) -> Finding:
    if gap(report, target) <= within + 1e-9:
        return "right"
    near = abs(report.shares[lever.seat] - target[lever.seat]) <= within
    return "lopsided" if near else _side(report, lever, target)


def _side(report: Report, lever: Lever, target: Sequence[float]) -> Finding:
    return "too much" if (report.shares[lever.seat] - target[lever.seat]) * lever.way > 0 else "too little"


def _spoilt(report: Report, before: Report, doubt: float) -> bool:
    """Whether more games are poor ones. With a doubt of 1, the plain shares are compared."""
    return any(
        wilson(now, report.games, doubt)[0] > was / before.games + _SLACK
        for now, was in zip(_poor(report, before), _poor(before, before), strict=True)
    )


def _poor(report: Report, before: Report) -> tuple[int, ...]:
    soon = max(1, _AT_ONCE * before.mean_turns)
    return (
        report.draws,
        sum(game.first_contact is None for game in report.played),
        sum(game.turns <= soon for game in report.played),
    )
