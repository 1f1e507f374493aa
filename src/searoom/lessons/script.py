"""All that happens in a lesson but the learner's own orders: the dice, the replies, and when it ends."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from searoom.core.dice import DiceError
from searoom.core.events import Illegal
from searoom.files.scenario import Lesson, Scenario
from searoom.lessons.dice import Scripted, Throws
from searoom.lessons.goals import LEARNER, fitting_misses, judge
from searoom.play.captains import advice
from searoom.play.match import Match
from searoom.play.resolve import Breach, RuleBroken, set_up_problems


@dataclass(frozen=True)
class Script:
    """It goes along with a match, and holds what is left of the lesson's dice and replies."""

    lesson: Lesson
    dice: Throws
    replies: tuple[object, ...]
    given: tuple[object, ...] = ()
    """The orders that the learner has chosen."""

    def after(self, match: Match, order: object) -> tuple["Script", tuple[int, ...]]:
        """The script once an order is carried out, and the faces that the order rolls. Raises Illegal."""
        dice, replies = Scripted(self.dice, f"{match.seed}/{match.at}"), list(self.replies)
        match.game.apply(match.state, order, dice)
        if match.to_act != LEARNER and order in replies:
            replies.remove(order)
        given = (*self.given, order) if _learner_chooses(match) else self.given
        return replace(self, dice=dice.left, replies=tuple(replies), given=given), tuple(dice.faces)

    def reply(self, match: Match) -> object:
        """The first reply left that is legal now. With none, the computer's captain takes over."""
        return self._listed_reply(match) or advice(match, "good").order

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
        replies = () if match.to_act == LEARNER else self.replies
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
    (match, script), waiting = begin(scenario), list(orders)
    while not script.is_over(match):
        if not _learner_chooses(match):
            menu = match.game.options(match.state)
            order = menu[0] if len(menu) == 1 else script.reply(match)
        elif waiting:
            order = waiting.pop(0)
        else:
            break
        script, faces = script.after(match, order)
        match.apply(order, faces)
    return match, script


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
        return [Breach(rule, f"The lesson's solution is not allowed. {text}") for rule, text in said]
    verdict = judge(script.lesson, match)
    if not script.is_over(match):
        return [Breach(None, f"The lesson's {key} needs another order. {match.game.prompt(match.state)}")]
    if len(script.given) < len(orders):
        return [Breach(None, f"The lesson is over before order {len(script.given) + 1} of its {key}.")]
    if key == "mistake":
        return [Breach(None, "The lesson's mistake meets its goal.")] if verdict.won else []
    missed = (finding for finding in verdict.findings if not finding.met)
    return [
        Breach(None, f"The lesson's solution misses a goal: {f.wanted}. {f.found}".strip()) for f in missed
    ]


def _learner_chooses(match: Match) -> bool:
    return match.to_act == LEARNER and len(match.game.options(match.state)) > 1
