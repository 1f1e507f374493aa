"""Making a puzzle: the author plays its answer, and then gives it goals and words."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from time import monotonic
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editing.setup import setup_of
from searoom.files.lesson_keys import LessonGoal, LessonKeys
from searoom.files.limits import within_limit
from searoom.files.links import pack, unpack
from searoom.files.reading import loads
from searoom.files.scenario import Lesson, Scenario
from searoom.files.scenario_limits import MOST_TURNS
from searoom.files.writing import dumps
from searoom.lessons.positions import likely_learner, starts
from searoom.lessons.proposals import Proposal, lesson_from, proposals
from searoom.lessons.script import play_through
from searoom.lessons.trial import Trial, trial_of
from searoom.play.match import Match
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.bookmarks import A, resumed
from searoom.widgets.learn.navigation import laid_out
from searoom.widgets.maker_link import PREFIX
from searoom.widgets.play.order_controls import order_controls_for
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.authored import PUZZLES, StoredPuzzle
from searoom.widgets.toolkit.storage.kinds import ATTEMPTS
from searoom.widgets.toolkit.storage.store import digest

_SLICE_SECONDS = 0.2
_ROLLS = 40


class Choices(NamedTuple):
    """What the author has chosen before the answer. It is all in the page's address."""

    origin: Scenario
    fleet: int
    start: int = 0
    turns: int = 1
    dice: int = 0
    """How many times other dice have been asked for."""
    id: str = ""
    """Of the stored puzzle whose answer is being played again."""

    @classmethod
    def read(cls, fragment: str) -> Self:
        packed, _, rest = fragment.removeprefix(PREFIX).partition("&")
        origin, given = unpack(packed), dict(parse_qsl(rest))
        unplaced = [ship.id for ship in origin.state.ships if ship.pose is None]
        if unplaced:
            origin = replace(origin, state=setup_of(origin).with_ships_placed(origin.state, unplaced))

        def whole(key: str, default: int) -> int:
            return int(text) if (text := given.get(key, "")[:3]).isdecimal() else default

        fleet, turns = whole("fleet", likely_learner(origin)), min(max(whole("turns", 1), 1), MOST_TURNS)
        return cls(origin, fleet, whole("start", 0), turns, whole("dice", 0), given.get("id", ""))

    @property
    def fragment(self) -> str:
        rest = {key: value for key, value in self._asdict().items() if key != "origin" and value != ""}
        return f"{PREFIX}{pack(self.origin)}&{urlencode(rest)}"


@dataclass(frozen=True, kw_only=True)
class Answering(Attempt):
    """The author plays, in a lesson that has no goal to speak of yet."""

    choices: Choices
    starts: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Editing(Attempt):
    """A stored puzzle, shown at the end of its answer."""

    id: str
    trial: Trial

    @cached_property
    def proposals(self) -> list[Proposal]:
        return proposals(self.match, self.script)

    def tried_further(self) -> Self:
        trial, until = self.trial.advanced(), monotonic() + _SLICE_SECONDS
        while not trial.done and monotonic() < until:
            trial = trial.advanced()
        return replace(self, trial=trial)


def answering(choices: Choices, browser: Browser) -> Answering:
    """With the orders given so far, if the author has been here before."""
    ways = starts(choices.origin, choices.fleet)
    choices = choices._replace(start=choices.start if choices.start < len(ways) else 0)
    position, random = list(ways.values())[choices.start], Random(choices.dice)
    dice = [random.choices(range(1, 7), k=size) for size in (1, 6) for _ in range(_ROLLS)]
    keys = LessonKeys.model_validate({"goal": [{"wins": True}], "dice": dice if choices.dice else []})
    # The puzzle opens at the learner's first decision, however far off that is.
    lead_in, _ = play_through(replace(position, lesson=Lesson(keys.model_copy(update={"turns": 2}))), ())
    if lead_in.to_act != 0:
        raise Refusal(tr("This fleet has no order left to give. Choose an earlier moment."))
    lesson = Lesson(keys.model_copy(update={"turns": choices.turns}))
    # Through its file, so that the author plays the very position that a learner will.
    puzzle = loads(dumps(replace(position, state=lead_in.state, lesson=lesson)))
    bookmark = f"making/{digest(dumps(position))}"
    fresh = _set_out(Answering, puzzle, (), choices=choices, starts=tuple(ways), bookmark=bookmark)
    box = fresh.box and Box.around(fresh.box.corners, fresh.box.width / 8)
    return resumed(replace(fresh, box=box), browser)


def rechosen(model: Answering, browser: Browser, **changes: Any) -> Answering:
    new = answering(model.choices._replace(**changes), browser)
    browser.set_fragment(new.choices.fragment)
    return new


def finish(model: Answering, browser: Browser) -> Editing:
    """A puzzle that is answered again keeps its words."""
    lesson, old = lesson_from(model.match, model.script), PUZZLES.get(browser, model.choices.id)
    puzzle, id = replace(model.scenario, lesson=lesson), model.choices.id if old else PUZZLES.new_id()
    if old and (before := old.scenario).lesson:
        puzzle = _with_keys(
            replace(puzzle, name=before.name, notes=before.notes), hint=before.lesson.keys.hint
        )
    ATTEMPTS.put(browser, model.bookmark, None)
    browser.set_fragment(PUZZLES.key(id))
    browser.focus(".learn-ask")
    return _editing(_saved(puzzle, browser, id), id)


def open_puzzle(browser: Browser, id: str) -> Editing:
    stored = PUZZLES.get(browser, id)
    if stored is None:
        raise Refusal(tr("That puzzle is not in this browser. Ask its author for its link."))
    return _editing(stored.scenario, id)


def answer_again(model: Editing, browser: Browser) -> Answering:
    choices = Choices(replace(model.scenario, name="", notes="", lesson=None), 0, id=model.id)
    browser.push_fragment(choices.fragment)
    browser.focus(".learn-ask")
    return answering(choices, browser)


def set_goal(model: Editing, on: bool, browser: Browser, number: int) -> Editing:
    return _with_goal(model, browser, number, model.proposals[number].goal if on else None)


def fill_blank(model: Editing, value: float, browser: Browser, number: int) -> Editing:
    return _with_goal(model, browser, number, model.proposals[number].filled(value))


def set_words(model: Editing, text: str, browser: Browser, key: str) -> Editing:
    text, puzzle = text.strip(), model.scenario
    if key == "hint":
        puzzle = _with_keys(puzzle, hint=text)
    else:
        puzzle = replace(puzzle, name=text) if key == "name" else replace(puzzle, notes=text)
    puzzle = _saved(puzzle, browser, model.id)
    assert puzzle.lesson
    return replace(model, source=puzzle, scenario=puzzle, script=replace(model.script, lesson=puzzle.lesson))


def _with_goal(model: Editing, browser: Browser, number: int, goal: LessonGoal | None) -> Editing:
    others = (each for each in model.lesson.keys.goal if not model.proposals[number].covers(each))
    if not (goals := (*others, *filter(None, [goal]))):
        raise Refusal(tr("A puzzle needs a goal. Tick another before you take this one away."))
    return _editing(_saved(_with_keys(model.scenario, goal=goals), browser, model.id), model.id)


def _with_keys(puzzle: Scenario, **keys: object) -> Scenario:
    assert puzzle.lesson
    return replace(puzzle, lesson=puzzle.lesson.with_keys(**keys))


def _saved(puzzle: Scenario, browser: Browser, id: str) -> Scenario:
    """As its file reads back."""
    stored = StoredPuzzle(saved=browser.now, file=within_limit(dumps(puzzle))).checked()
    PUZZLES.put(browser, id, stored)
    return stored.scenario


def _editing(puzzle: Scenario, id: str) -> Editing:
    assert puzzle.lesson
    return _set_out(Editing, puzzle, puzzle.lesson.solution, id=id, trial=trial_of(puzzle, _proposed))


def _proposed(match: Match, _: int) -> object:
    order = order_controls_for(match.game).propose(match.view(match.to_act), None).order
    return match.game.options(match.state)[0] if match.game.faults(match.state, order) else order


def _set_out(kind: type[A], puzzle: Scenario, orders: tuple[object, ...], **more: Any) -> A:
    return laid_out(kind, play_through(puzzle, orders), source=puzzle, scenario=puzzle, **more)
