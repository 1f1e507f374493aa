"""Exact odds, counted in whole numbers of ways from the same functions that play the rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm, prod
from typing import NamedTuple

from searoom.core.dice import PIPS, totals
from searoom.games.galleys.boarding import Fighter, begun, melee, members, reprieved, sides, struck
from searoom.games.galleys.cohesion import HITS, Condition, cohesion
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.ramming import Ram
from searoom.games.galleys.state import Boarding, State


class RamOdds(NamedTuple):
    """The chance of each `loss` of VBU, all of it if it sinks. `dragged` is the rammer's (G6.6)."""

    loss: Mapping[int, Fraction]
    sunk: Fraction
    dragged: Fraction
    hit: Fraction


class BoardingOdds(NamedTuple):
    """The chance of each ending: the VBU left to each of `ships`, 0 if it is captured."""

    ships: tuple[str, ...]
    before: tuple[int, ...]
    after: Mapping[tuple[int, ...], Fraction]

    def loss(self, ship: str) -> dict[int, Fraction]:
        i = self.ships.index(ship)
        chances: dict[int, Fraction] = {}
        for vbu, chance in self.after.items():
            chances[self.before[i] - vbu[i]] = chances.get(self.before[i] - vbu[i], 0) + chance
        return dict(sorted(chances.items()))

    def captured(self, ship: str) -> Fraction:
        return self.loss(ship).get(self.before[self.ships.index(ship)], Fraction(0))


@cache
def _hit_ways(pools: tuple[int, ...]) -> Mapping[int, int]:
    """Each ship pairs its own 5s, and then the hits are added (G7.10)."""
    if not pools:
        return {0: 1}
    ways: Counter[int] = Counter()
    for hits, count in _hit_ways(pools[1:]).items():
        for total in totals(pools[0], HITS):
            ways[hits + total.total] += count * total.ways
    return ways


def hit_odds(dice: int) -> dict[int, Fraction]:
    """The chance of each number of hits."""
    return {hits: Fraction(ways, HITS.sides**dice) for hits, ways in _hit_ways((dice,)).items()}


def ram_odds(ram: Ram) -> RamOdds:
    # Who rams whom, from how far, does not change the odds: leave it out of the cache's key.
    plain = ram._replace(ship="", target="", run=0, pool=ram.pool._replace(terms=()))
    return _ram_odds(plain, ram.pool.total)


@cache
def _ram_odds(ram: Ram, dice: int) -> RamOdds:
    hit_ways, out_of = _hit_ways((dice,)), PIPS.sides ** (dice + 1)
    losses, dragged = Counter({0: hit_ways[0] * PIPS.sides}), 0
    for hits, ways in hit_ways.items():
        for die in PIPS.worth if hits else ():
            test = cohesion(ram.condition, hits, die)
            losses[ram.condition.vbu - ram.left(test).vbu] += ways
            dragged += ways * ram.drags_down(test)
    return RamOdds(
        {loss: Fraction(ways, out_of) for loss, ways in sorted(losses.items())},
        Fraction(losses[ram.condition.vbu], out_of),
        Fraction(dragged, out_of),
        1 - Fraction(hit_ways[0] * PIPS.sides, out_of),
    )


def round_odds(state: State, ship: str, target: str, rounds: int = 1) -> BoardingOdds:
    """The next round, or several, of the boarding between these two, with every ship that fights in it."""
    cast, start = _opening(state, ship, target)
    ways, out_of = {start: 1}, 1
    for _ in range(rounds):
        outcomes = {moment: _round(cast, moment) if moment[1] else {moment: 1} for moment in ways}
        scale = lcm(*(sum(each.values()) for each in outcomes.values()))
        grown: Counter[_Moment] = Counter()
        for moment, each in outcomes.items():
            share = ways[moment] * scale // sum(each.values())
            grown.update({after: share * count for after, count in each.items()})
        ways, out_of = grown, out_of * scale
    return _odds(cast, start, ways.items(), out_of)


def boarding_odds(state: State, ship: str, target: str) -> BoardingOdds:
    """The same boarding fought to the end, supposing that nobody rallies, backs off or joins in."""
    return _to_the_end(*_opening(state, ship, target))


class _Cast(NamedTuple):
    """What stays the same from round to round."""

    rules: Rules
    fighters: tuple[Fighter, ...]


_Moment = tuple[tuple[Condition, ...], tuple[Boarding, ...]]


def _opening(state: State, ship: str, target: str) -> tuple[_Cast, _Moment]:
    boardings = melee(begun(state, ship, target).boardings, ship)
    fighters = tuple(Fighter.of(state, state.ship(id)) for id in members(boardings))
    return _Cast(state.rules, fighters), (tuple(fighter.condition for fighter in fighters), boardings)


def _odds(cast: _Cast, start: _Moment, ends: Iterable[tuple[_Moment, int]], out_of: int) -> BoardingOdds:
    ways: Counter[tuple[int, ...]] = Counter()
    for (conditions, _), count in ends:
        ways[tuple([condition.vbu for condition in conditions])] += count
    return BoardingOdds(
        tuple(fighter.id for fighter in cast.fighters),
        tuple(condition.vbu for condition in start[0]),
        {vbu: Fraction(count, out_of) for vbu, count in sorted(ways.items())},
    )


@cache
def _tested(ship: Condition, hits: int) -> tuple[Condition, ...]:
    """The ship after each face of its test die."""
    return tuple(ship.after(cohesion(ship, hits, die).loss) for die in PIPS.worth)


@lru_cache(maxsize=8192)
def _suffered(ship: Condition, pools: tuple[int, ...], losses: str) -> tuple[tuple[Condition, int], ...]:
    """The ways that a main ship may come out of a round against these dice."""
    ways: dict[Condition, int] = {}
    for hits, count in _hit_ways(pools).items():
        tests = hits and losses == "cohesion"
        for left in _tested(ship, hits) if tests else (struck(ship, hits),) * PIPS.sides:
            ways[left] = ways.get(left, 0) + count
    return tuple(ways.items())


def _round(cast: _Cast, moment: _Moment) -> dict[_Moment, int]:
    conditions, boardings = moment
    index = {fighter.id: i for i, fighter in enumerate(cast.fighters)}
    fought = melee(boardings, boardings[0].starter)
    fighters = [cast.fighters[index[id]]._replace(condition=conditions[index[id]]) for id in members(fought)]
    starters, others = sides(cast.rules, fighters, fought)
    ours, theirs = (
        _suffered(
            side.main.condition, tuple([pool.total for pool in enemy.pools]), cast.rules.boarding_losses
        )
        for side, enemy in ((starters, others), (others, starters))
    )
    starter, other = starters.main.id, others.main.id
    going = tuple([b._replace(fresh=False) if b in fought else b for b in boardings])
    without = {id: tuple([b for b in going if id not in b[:2]]) for id in (starter, other)}
    outcomes: dict[_Moment, int] = {}
    now, i, j = list(conditions), index[starter], index[other]
    for our, our_ways in ours:
        for their, their_ways in theirs:
            now[i], now[j] = reprieved(conditions[i], our, their), their
            after = tuple(now), without[other] if not their.vbu else going if our.vbu else without[starter]
            outcomes[after] = outcomes.get(after, 0) + our_ways * their_ways
    return outcomes


@lru_cache(maxsize=1024)
def _to_the_end(cast: _Cast, start: _Moment) -> BoardingOdds:
    """Nothing is ever regained, so once rounds that change nothing are left out, no moment comes twice."""
    rounds: dict[_Moment, dict[_Moment, int]] = {}
    _explore(start, lambda moment: _round(cast, moment), rounds)
    # With this many ways to begin with, every division below is exact.
    out_of = prod(sum(outcomes.values()) for outcomes in rounds.values())
    ways = {start: out_of}
    for moment, outcomes in reversed(rounds.items()):
        share = ways.pop(moment) // sum(outcomes.values())
        for after, count in outcomes.items():
            ways[after] = ways.get(after, 0) + share * count
    return _odds(cast, start, ways.items(), out_of)


def _explore(
    moment: _Moment, fight: Callable[[_Moment], dict[_Moment, int]], rounds: dict[_Moment, dict[_Moment, int]]
) -> None:
    """Enter each moment after all those that can follow it."""
    outcomes = fight(moment)
    outcomes.pop(moment, None)
    for after in outcomes:
        if after[1] and after not in rounds:
            _explore(after, fight, rounds)
    rounds[moment] = outcomes
