"""The search. Levers race, each closing in on its right size; the winners are played again on fresh seeds."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial

from searoom.balancing import judging
from searoom.balancing.brief import MOST_GAMES, Brief, read_brief
from searoom.balancing.entrants import LEAST_GAIN, Candidate, Entrant, sizes_after
from searoom.balancing.judging import FRESH_GAMES, gap, tolerance
from searoom.balancing.levers import flaws, is_sound, levers, with_change
from searoom.balancing.result import Balance, Stage, Suggestion
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.play.captains import hiding_captain
from searoom.play.fairness import UNFAIR_GAP, Report
from searoom.play.playtest import begin
from searoom.play.runners import Study, run
from searoom.play.trials import PlannedGame, Play, seed_of

MOST_SUGGESTIONS = MOST_CHANGES = 3

_LEAST_BEFORE, _MOST_BEFORE = 96, 384
_ROUND, _LONG_ROUND, _HIDING_GAMES = 8, 48, 20
_LEAST_DECIDED = 0.15
_NEAR_MISS = 0.15
_FRONT = 4
"""How many levers race at once, after each has been sized up."""

Steps = Iterator[Balance]


def balance(
    scenario: Scenario,
    seed: int = 0,
    *,
    odds: Sequence[float] | None = None,
    lock: Collection[str] = (),
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[Balance], object] | None = None,
) -> Balance:
    """Small changes that bring each seat's share of the wins to `odds`, or to even. See docs/python.md."""
    return run(balancing(scenario, read_brief(scenario, odds, lock), seed), jobs, cluster, progress)


def balancing(scenario: Scenario, brief: Brief, seed: int = 0) -> Study[Balance]:
    """Raises RuleBroken for a board that cannot be played."""
    if scenario.steps or scenario.state.turn or scenario.kind not in ("scenario", "position"):
        raise Refusal(tr("Only a set-up can be made fair, and this is a game under way."))
    return partial(_search, Balance(begin(scenario, _MOST_BEFORE, seed), brief))


def _search(start: Balance, play: Play) -> Steps:
    return _Search(start, play).steps()


class _Search:
    def __init__(self, start: Balance, play: Play) -> None:
        self.so_far, self.play, self.target = start, play, start.brief.target
        self.allowed = Counter[object]()
        self.found: dict[Entrant, Suggestion] = {}
        self.board, self.original = start.report.board, Candidate(start.report)
        self.spare = FRESH_GAMES + 2 * _HIDING_GAMES * len(self.target)
        """The most that it takes to confirm one."""

    def steps(self) -> Steps:
        yield self.so_far
        yield from self._measure()
        before = self.original.report
        if before.decided < _LEAST_DECIDED * before.games:
            yield self._now("undecided")
        elif not before.outlier_from(self.target) and gap(before, self.target) < UNFAIR_GAP:
            yield self._now("right already")
        else:
            yield from self._improve()
            yield self._now("done")

    def _measure(self) -> Steps:
        while (report := self.original.report).games < _MOST_BEFORE:
            sure = report.outlier_from(self.target) or report.near(self.target, odds=30)
            if report.games >= _LEAST_BEFORE and (sure or report.decided < _LEAST_DECIDED * report.games):
                return
            yield from self._play([self.original], _LONG_ROUND)

    def _improve(self) -> Steps:
        """Best first: if no change will do, the nearest is kept, and a further one is sought."""
        base, bases, self.allowed = self.original, list[Candidate](), flaws(self.board)
        while True:
            entrants = []
            over = [share - aim for share, aim in zip(base.report.shares, self.target, strict=True)]
            ahead, behind = over.index(max(over)), over.index(min(over))
            for lever in levers(base.report.board, self.so_far.brief, ahead, behind):
                entrants.append(Entrant(base, lever, sizes_after(lever, base)))
                yield self._now("racing")
            yield from self._race(entrants)
            bases += [it for each in entrants for it in each.tried if it.finding not in (None, "spoilt")]
            if any(map(self._close, self.so_far.suggestions)):
                return
            if (best := (yield from self._next_base(bases))) is None:
                return
            bases.remove(base := best)

    def _next_base(self, bases: list[Candidate]) -> Generator[Balance, None, Candidate | None]:
        """The best of many short runs is mostly the luckiest, so the few best are played further."""
        while self._room(2 * self.spare):
            hopeful = [
                it
                for it in sorted(bases, key=self._promise)
                if len(it.changes) < MOST_CHANGES and (it.report.games < _LONG_ROUND or it.gain >= LEAST_GAIN)
            ]
            if not hopeful:
                break
            if (best := hopeful[0]).report.games >= _LONG_ROUND:
                yield from self._second_chance(best)
                if any(map(self._close, self.so_far.suggestions)):
                    break
                return best
            yield from self._play(
                [it for it in hopeful[:_FRONT] if it.report.games < _LONG_ROUND], 2 * _ROUND
            )
        return None

    def _second_chance(self, it: Candidate) -> Steps:
        """If it only missed by luck, any idle change that was added to it would get the credit."""
        if it.entrant and gap(it.report, self.target) <= _NEAR_MISS:
            it.entrant.sizes, it.entrant.current = [it.changes[-1]], it
            yield from self._confirm(it.entrant, [])

    def _race(self, entrants: list[Entrant]) -> Steps:
        while len(self.so_far.suggestions) < MOST_SUGGESTIONS and self._room(self.spare):
            for entrant in entrants:
                yield from self._next_size(entrant)
            running = [each for each in entrants if each.current]
            ready = [each for each in running if each.current and each.current.finding]
            racing = [each for each in running if each not in ready]
            untried = [
                each for each in racing if len(each.tried) == 1 and each.tried[0].report.games < 3 * _ROUND
            ]
            if ready and not (untried and self._room(2 * self.spare)):
                yield from self._confirm(min(ready, key=lambda each: self._promise(each.tried[-1])), entrants)
            elif racing and self._room(self.spare + _ROUND * len(front := untried or self._front(racing))):
                yield from self._heat(front)
            else:
                return

    def _front(self, racing: list[Entrant]) -> list[Entrant]:
        """First those that are known to be strong enough."""

        def order(entrant: Entrant) -> tuple[bool, float]:
            strong = any(it.finding == "too much" for it in entrant.tried)
            return not strong, min(map(self._promise, entrant.tried))

        return sorted(racing, key=order)[:_FRONT]

    def _next_size(self, entrant: Entrant) -> Steps:
        while entrant.sizes and not entrant.current:
            change = entrant.next_size
            board, base = with_change(entrant.base.report.board, change), entrant.base
            if is_sound(board, self.allowed):
                report = Report(self.original.report.names, FRESH_GAMES, scenario=board)
                entrant.current = Candidate(
                    report, (*base.changes, change), (*base.levers, entrant.lever), entrant=entrant
                )
                entrant.tried.append(entrant.current)
            else:
                entrant.sizes.remove(change)
            yield self.so_far

    def _heat(self, entrants: list[Entrant]) -> Steps:
        candidates = [each.tried[-1] for each in entrants]
        self._now("racing", tried=self.so_far.tried + sum(not it.report.games for it in candidates))
        yield from self._play(candidates, _ROUND)
        for entrant, it in zip(entrants, candidates, strict=True):
            it.finding = judging.in_race(it.report, entrant.lever, self.target, self.original.report)
            if it.finding and it.finding != "right":
                entrant.settle(it.finding)

    def _confirm(self, entrant: Entrant, entrants: list[Entrant]) -> Steps:
        it, finding = entrant.current, None
        assert it
        it.report = replace(it.report, played=(), hidden=())
        self._now("confirming")
        while finding is None:
            yield from self._play([it], _LONG_ROUND)
            finding = judging.when_fresh(it.report, entrant.lever, self.target, self.original.report)
        # A near miss is still worth having, until something better comes.
        nearer = gap(it.report, self.target) <= min(0.08, gap(self.original.report, self.target) / 2)
        if finding == "right" or (finding != "spoilt" and it.report.games >= FRESH_GAMES and nearer):
            yield from self._try_hiding(it)
            if hiders := judging.hiders(it.report):
                yield from self._try_hiding(self.original)
            if hiders - judging.hiders(self.original.report):
                finding = "spoilt"
            else:
                self._suggest(entrant, it)
        entrant.settle(finding)
        for each in entrants if finding == "right" else ():
            if each.lever.kind == entrant.lever.kind and (each is entrant or each.lever.kind == "start"):
                each.sizes, each.current = [], None
        yield self.so_far

    def _suggest(self, entrant: Entrant, it: Candidate) -> None:
        """Each lever offers only its best size."""

        def order(each: Suggestion) -> tuple[bool, int, float]:
            return not self._close(each), len(each.changes), gap(each.report, self.target)

        new = Suggestion(it.report, self.board, it.changes)
        self.found[entrant] = min(self.found.get(entrant, new), new, key=order)
        best = sorted(self.found.values(), key=order)[:MOST_SUGGESTIONS]
        self.so_far = replace(self.so_far, suggestions=tuple(best))

    def _try_hiding(self, it: Candidate) -> Steps:
        if hiding_captain(self.board.game) and not it.report.hidden:
            yield from self._play([it], _HIDING_GAMES, range(len(self.target)))

    def _play(self, candidates: list[Candidate], games: int, hiders: Sequence[int | None] = (None,)) -> Steps:
        """Every game of a search has a seed of its own."""
        plan = [(it, hider) for it in candidates for hider in hiders for _ in range(games)]
        seed, first = self.so_far.report.seed, self.so_far.games
        planned = [
            PlannedGame(it.report.board, seed_of(seed, first + i), hider)
            for i, (it, hider) in enumerate(plan)
        ]
        for (it, _), game in zip(plan, self.play(planned), strict=True):
            it.report = it.report.including([game])
            self.so_far = replace(self.so_far, report=self.original.report, games=self.so_far.games + 1)
            yield self.so_far

    def _promise(self, it: Candidate) -> float:
        """Its gap, drawn towards the first board's while it has few games."""
        games, prior = it.report.decided, 2 * _ROUND
        gaps = games * gap(it.report, self.target) + prior * gap(self.original.report, self.target)
        return gaps / (games + prior)

    def _close(self, suggestion: Suggestion) -> bool:
        """So close that a further change would seem to help only by luck."""
        return gap(suggestion.report, self.target) <= tolerance(self.target) + 0.015

    def _room(self, games: int) -> bool:
        return self.so_far.games + games <= MOST_GAMES

    def _now(self, stage: Stage, tried: int = 0) -> Balance:
        self.so_far = replace(self.so_far, stage=stage, tried=tried or self.so_far.tried)
        return self.so_far
