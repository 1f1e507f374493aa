"""Tests of a share of wins that may be read after every game.

Each is a likelihood ratio. By Ville's inequality, the chance that it ever reaches k while the share in its
denominator is the true one is at most 1/k, however often it is read.
"""

from math import exp, lgamma, log

_PRIOR_GAMES = 10
"""The weight of the beta prior. Less would be quicker at 90%, and more at 65%."""
_MOST_LOG = 700


def evidence_for(share: float, rival: float, wins: int, games: int) -> float:
    """How many times likelier these games are if `share` is true than if `rival` is: Wald's test."""
    return _ratio(_log_chance(share, wins, games), _log_chance(rival, wins, games))


def evidence_against(share: float, wins: int, games: int) -> float:
    """The same for any other share against this one: Robbins's beta-binomial mixture."""
    a, b = share * _PRIOR_GAMES, (1 - share) * _PRIOR_GAMES
    return _ratio(_log_beta(a + wins, b + games - wins) - _log_beta(a, b), _log_chance(share, wins, games))


def either_side(share: float, gap: float) -> tuple[float, float]:
    """Rivals below and above. Near nought or one, they go half of the way there."""
    return max(share - gap, share / 2), min(share + gap, (1 + share) / 2)


def _ratio(above: float, below: float) -> float:
    return exp(min(above - below, _MOST_LOG))


def _log_chance(share: float, wins: int, games: int) -> float:
    return wins * log(share) + (games - wins) * log(1 - share)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
