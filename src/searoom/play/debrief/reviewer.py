"""Working out a debrief, a slice at a time. How it is sliced makes no difference to what it finds."""

from collections.abc import Collection, Generator, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from math import inf
from time import perf_counter
from typing import NamedTuple

from searoom.core.game import State
from searoom.core.language import number, tr
from searoom.core.later import Later
from searoom.core.scenario.parts import LOST
from searoom.files.scenario import Scenario
from searoom.play.debrief.measure import Decision, Verdict, decisions
from searoom.play.debrief.results import Luck, Moment, NotableRoll, Remarked, Review, Sinking
from searoom.play.debrief.trials import trial
from searoom.play.debrief.valuation import Attack, valuation_for
from searoom.play.match import Match

MOST_MOMENTS = 3
_SUSPECTS = 6  # Of each fleet's orders, so many get a closer look...
_MERITS = 4  # ...and so many are tried as the thing done well.
_LEAST_TRIALS, _MOST_TRIALS = 2, 6


class _Given(NamedTuple):
    step: int
    order: object
    decision: Decision
    least_cost: float


def review(record: Scenario | Match) -> Review:
    """The debrief of a record, or of a match up to its present moment. Raises RuleBroken."""
    return Reviewer(record if isinstance(record, Match) else Match(record)).work()


class Reviewer:
    """`fleets` are those to judge, in order. With `ships`, these ships' moments come before their fleet's."""

    def __init__(
        self, match: Match, fleets: Iterable[int] | None = None, ships: Collection[str] = ()
    ) -> None:
        self._game, self._valuation = match.game, valuation_for(match.game.key)
        self._states = [moment.state for moment in match.moments[: match.at + 1]]
        self._steps = [(m.step.order, m.events) for m in match.moments[1 : match.at + 1] if m.step]
        self._written = match.written
        self._ships, self._names = ships, tuple(fleet.name for fleet in match.state.fleets)
        everybody = range(len(self._names))
        attacks = [
            (step, attack)
            for step, (order, events) in enumerate(self._steps, 1)
            for attack in self._valuation.attacks(self._states[step - 1], order, events)
        ]
        luck = tuple(self._luck(fleet, attacks) for fleet in everybody if self._valuation.damage)
        scores = tuple(map(self._valuation.scores, self._states))
        self.review = Review(self._game, luck, scores, tuple(self._sinkings()), self._names)
        """As far as it has got."""
        self._share = 0.0
        """How far it has got with the fleet in hand."""
        self._job = self._judge_all(list(everybody if fleets is None else fleets))

    def work(self, seconds: float = inf) -> Review:
        """Go on for about this long, and at least a little."""
        until = perf_counter() + seconds
        progress = next((share for share in self._job if perf_counter() >= until), 1)
        self.review = replace(self.review, progress=progress)
        return self.review

    def _luck(self, fleet: int, attacks: list[tuple[int, Attack]]) -> Luck:
        own = [(step, attack) for step, attack in attacks if attack.fleet == fleet]

        def most(way: int) -> NotableRoll | None:
            beyond = [(way * (attack.took - attack.mean), -i) for i, (_, attack) in enumerate(own)]
            by, place = max(beyond, default=(0, 0))
            if by <= 0:
                return None
            step, attack = own[-place]
            return NotableRoll(step, attack, Later(self._roll_words, self._states[step - 1], attack))

        rolled, expected = sum(a.took for _, a in own), float(sum(a.exact_mean for _, a in own))
        variance, damage = sum(a.variance for _, a in own), self._valuation.damage
        return Luck(self._names[fleet], fleet, rolled, expected, variance, most(1), most(-1), damage)

    def _roll_words(self, state: State, attack: Attack) -> str:
        return tr(
            "In turn {turn}, {ship} dealt {rolled} to {target}, where that roll averages {expected}.",
            turn=state.turn,
            ship=self._game.ship_name(state, attack.ship),
            rolled=tr(self._valuation.damage, amount=attack.took),
            target=self._game.ship_name(state, attack.target),
            expected=number(attack.mean, 1),
        )

    def _sinkings(self) -> Iterator[Sinking]:
        for step, after in enumerate(self._states[1:], 1):
            for was, ship in zip(self._states[step - 1].ships, after.ships, strict=True):
                if ship.status in LOST and was.status not in LOST:
                    yield Sinking(step, ship.id, ship.fleet, ship.status)

    def _judge_all(self, fleets: list[int]) -> Iterator[float]:
        for done, fleet in enumerate(fleets):
            self._share = 0
            for _ in self._judge(fleet):
                yield (done + self._share) / len(fleets)

    def _judge(self, fleet: int) -> Iterator[None]:
        """A glance at every order, a closer look at the worst, and then trials. It pauses often."""
        game, given = self._game, list[_Given]()
        for step, (order, _) in enumerate(self._steps, 1):
            if game.to_act(state := self._states[step - 1]) == fleet:
                for decision in decisions(game, game.view(state, fleet), order):
                    given.append(_Given(step, order, decision, decision.glance(order)))
                    self._share = 0.5 * step / len(self._steps)
                    yield
        mistakes: list[tuple[_Given, Verdict]] = []
        for run in self._suspects(given):
            verdicts = []
            for each in run:
                verdicts.append((each, (yield from _verdict(each))))
            each, worst = max(verdicts, key=lambda pair: pair[1].cost)
            add_up = sum(verdict.cost for _, verdict in verdicts) >= self._valuation.mistake
            if worst.grade != "good" and (worst.grade != "doubtful" or add_up):
                mistakes.append((each, worst))
        mistakes.sort(key=lambda mistake: (self._is_others(mistake[0]), -mistake[1].cost))
        named: list[Moment] = []
        for each, verdict in mistakes:
            if len(named) == MOST_MOMENTS or any(moment.step == each.step for moment in named):
                continue
            self._share = 0.65 + 0.1 * len(named)
            if (yield from _confirmed(each, verdict)):
                named.append(self._moment(each, verdict))
                moments = sorted([*self.review.moments, named[-1]], key=lambda m: (-m.cost, m.step))
                self.review = replace(self.review, moments=tuple(moments))
        yield from self._praise([each for each in given if all(each.step != m.step for m in named)])
        if given:
            self.review = replace(self.review, judged=(*self.review.judged, fleet))

    def _suspects(self, given: list[_Given]) -> list[list[_Given]]:
        """Orders in a row to one ship go together: their costs add up, and only the worst is named."""
        runs = groupby(given, lambda each: (each.decision.ship or each.step, each.decision.choice.view.turn))
        costed = [(sum(each.least_cost for each in run), run) for run in (list(run) for _, run in runs)]
        costed.sort(key=lambda pair: (self._is_others(pair[1][0]), -pair[0]))
        return [run for cost, run in costed if cost > self._valuation.as_good / 2][:_SUSPECTS]

    def _is_others(self, given: _Given) -> bool:
        return bool(self._ships) and given.decision.ship not in (None, *self._ships)

    def _praise(self, given: list[_Given]) -> Iterator[None]:
        sound = [each for each in given if each.least_cost <= self._valuation.as_good]
        merits = [(each, merit) for each in sound if (merit := each.decision.outlook(each.order).merit) > 0]
        merits.sort(key=lambda pair: (self._is_others(pair[0]), -pair[1]))
        for each, _ in merits[:_MERITS]:
            if (yield from _verdict(each)).grade == "good":
                step, order, decision, _ = each
                choice = decision.choice
                remark = choice.praise(decision.outlook(order))
                name = self._names[choice.fleet]
                well = Remarked(step, choice.view.turn, name, choice.fleet, choice.ship, order, remark)
                self.review = replace(self.review, done_well=(*self.review.done_well, well))
                return

    def _moment(self, given: _Given, verdict: Verdict) -> Moment:
        assert verdict.remark
        choice = given.decision.choice
        return Moment(
            given.step,
            choice.view.turn,
            self._names[choice.fleet],
            choice.fleet,
            choice.ship,
            given.order,
            verdict.remark,
            verdict.cost,
            self._written(verdict.better),
            verdict.better,
            given.decision,
        )


def _verdict(given: _Given) -> Generator[None, None, Verdict]:
    for order in given.decision.candidates:
        given.decision.outlook(order)
        yield
    return given.decision.verdict(given.order)


def _confirmed(given: _Given, verdict: Verdict) -> Generator[None, None, bool]:
    """Whether, on dice that owe nothing to the game's, the better order's gains add up to the cost."""
    gained = 0.0
    for count in range(1, _MOST_TRIALS + 1):
        for order, sign in ((verdict.better, 1), (given.order, -1)):
            gained += sign * (yield from trial(given.decision, order, f"trial/{given.step}/{count}"))
        if count >= _LEAST_TRIALS and abs(gained) >= verdict.cost * (1 if gained > 0 else 3):
            return gained > 0
    return False
