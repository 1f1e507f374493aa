"""All that happens in a lesson but the learner's own orders: the dice, the replies, and when it ends."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from searoom.core.dice import DiceError
from searoom.core.events import Illegal
from searoom.core.game import AnyGame, ShipOrder, State
from searoom.core.language import template, tr
from searoom.files.lesson_keys import LessonCoaching
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Lesson, Scenario
from searoom.lessons.dice import Scripted, Throws
from searoom.lessons.goals import LEARNER, fitting_misses, judge
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.play.resolve import Breach, RuleBroken, set_up_problems

Chooser = Callable[[Match, int], object]
"""Gives the learner's next order, from the match and how many they have given. None stops."""

_MISCOUNTS = {
    "solution": (
        template("The lesson's solution needs another order. {prompt}"),
        template("The lesson is over before order {number} of its solution."),
    ),
    "mistake": (
        template("The lesson's mistake needs another order. {prompt}"),
        template("The lesson is over before order {number} of its mistake."),
    ),
}


@dataclass(frozen=True)
class Script:
    """It goes along with a match, and holds what is left of the lesson's dice and replies."""

    lesson: Lesson
    dice: Throws
    replies: tuple[object, ...]
    given: tuple[object, ...] = ()
    """The orders that the learner has chosen."""
    told: tuple[LessonCoaching, ...] = ()

    def asks(self, game: AnyGame, state: State) -> bool:
        """Whether the learner has a choice to make, and it is not a crewmate's."""
        menu = game.options(state) if game.to_act(state) == LEARNER else ()
        return len(menu) > 1 and not (
            isinstance(menu[0], ShipOrder) and menu[0].ship in self.lesson.keys.crew
        )

    def coaching(self, match: Match) -> LessonCoaching | None:
        """The first thing yet unsaid that bears on the learner's present decision."""
        waiting = [note for note in self.lesson.keys.coach if note not in self.told]
        topics = set(lesson_terms(match.game.key).at_issue(match.state, match.log)) if waiting else ()
        return next((note for note in waiting if note.when in topics), None)

    def after(self, match: Match, order: object) -> tuple["Script", tuple[int, ...]]:
        """The script once an order is carried out, and the faces that the order rolls. Raises Illegal."""
        dice, replies = Scripted(self.dice, f"{match.seed}/{match.at}"), list(self.replies)
        match.game.apply(match.state, order, dice)
        given, told = self.given, self.told
        if self.asks(match.game, match.state):
            given, told = (*given, order), (*told, *filter(None, [self.coaching(match)]))
        elif order in replies:
            replies.remove(order)
        return replace(self, dice=dice.left, replies=tuple(replies), given=given, told=told), tuple(
            dice.faces
        )

    def reply(self, match: Match) -> object:
        """The first legal reply left. With none, the computer takes over: gently, in a coached game."""
        return self._listed_reply(match) or advice(match, "easy" if self.lesson.keys.coach else "good").order

    def is_over(self, match: Match) -> bool:
        keys = self.lesson.keys
        if match.to_act is None or match.state.turn >= max(1, match.moments[0].state.turn) + keys.turns:
            return True
        if not self.given:
            return False
        if keys.orders and len(self.given) >= keys.orders:
            return self._listed_reply(match) is None
        if keys.at_once and judge(self.lesson, match).won:
            return True
        return any(miss.at_once for miss in fitting_misses(self.lesson, match))

    def next_of_solution(self) -> object:
        """None once the learner has gone another way."""
        done, solution = len(self.given), self.lesson.solution
        return solution[done] if self.given == solution[:done] and done < len(solution) else None

    def _listed_reply(self, match: Match) -> object:
        replies = () if self.asks(match.game, match.state) else self.replies
        return next((order for order in replies if not match.game.faults(match.state, order)), None)


def begin(scenario: Scenario) -> tuple[Match, Script]:
    """Every attempt has the same seed, so the same orders always come to the same. Raises RuleBroken."""
    if problems := set_up_problems(scenario):
        raise RuleBroken(problems)
    lesson = scenario.lesson
    assert lesson, "Only a lesson has a script."
    return Match(scenario, "lesson"), Script(lesson, Throws.of(lesson.keys), lesson.replies)


def play_through(scenario: Scenario, orders: Iterable[object]) -> tuple[Match, Script]:
    """An attempt with these orders, until it is over or wants another. Raises Illegal."""
    waiting = iter(orders)
    return play_by(scenario, lambda *_: next(waiting, None))


def play_by(scenario: Scenario, choose: Chooser) -> tuple[Match, Script]:
    match, script = begin(scenario)
    while not script.is_over(match):
        if not script.asks(match.game, match.state):
            menu = match.game.options(match.state)
            order = menu[0] if len(menu) == 1 else script.reply(match)
        elif (order := choose(match, len(script.given))) is None:
            break
        script, faces = script.after(match, order)
        match.apply(order, faces)
    return match, script


def slipped(scenario: Scenario) -> Iterator[tuple[object, ...]]:
    """The solution, with each slip that a thumb could make in one order. A drag gives no illegal one."""
    assert scenario.lesson
    game, solution = scenario.game, scenario.lesson.solution
    for i, order in enumerate(solution):
        state = play_through(scenario, solution[:i])[0].state
        for slip in lesson_terms(game.key).slips(state, order):
            if not game.faults(state, slip):
                yield *solution[:i], slip, *solution[i + 1 :]


def lesson_problems(scenario: Scenario) -> list[Breach]:
    """Whether the solution solves the lesson and the mistake does not."""
    problems = []
    for key in ("solution", "mistake"):
        if orders := getattr(scenario.lesson, key):
            try:
                problems += _problems_of(scenario, key, orders)
            except DiceError as error:
                problems.append(Breach(None, str(error)))
    return problems


def _problems_of(scenario: Scenario, key: str, orders: tuple[object, ...]) -> list[Breach]:
    try:
        match, script = play_through(scenario, orders)
    except Illegal as illegal:
        faults = illegal.faults if key == "solution" else ()
        said = ((fault.rule, scenario.game.say(scenario.state, fault)) for fault in faults)
        return [
            Breach(rule, tr("The lesson's solution is not allowed. {cause}", cause=text))
            for rule, text in said
        ]
    verdict, (too_few, too_many) = judge(script.lesson, match), _MISCOUNTS[key]
    if not script.is_over(match):
        return [Breach(None, tr(too_few, prompt=match.game.prompt(match.state)))]
    if len(script.given) < len(orders):
        return [Breach(None, tr(too_many, number=len(script.given) + 1))]
    if key == "mistake":
        return [Breach(None, tr("The lesson's mistake meets its goal."))] if verdict.won else []
    missed = (finding for finding in verdict.findings if not finding.met)
    return [
        Breach(
            None,
            tr("The lesson's solution misses a goal: {goal}. {found}", goal=f.wanted, found=f.found).strip(),
        )
        for f in missed
    ]
