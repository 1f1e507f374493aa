"""The page of one lesson: the task, the board, the orders, and how the attempt came out."""

from functools import partial

from markupsafe import Markup

from searoom.lessons.goals import GoalCheck
from searoom.lessons.syllabus import part_of, syllabus_of, title_of
from searoom.markup.readouts import cite, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.board import BOARD
from searoom.widgets.controls import button, row
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import Progress, first_game, stars
from searoom.widgets.learn.navigation import LessonActions
from searoom.widgets.play.sidebar import call, order_box

_BOOKKEEPING = {"turn", "over", "moving_order", "firing_order", "next_side", "turn_ended", "game_over"}
_PRAISE = {1: "That is how it goes.", 2: "Solved!", 3: "First time!"}
_LONG = 4
"""A solution of this many orders is long enough to want the game's own word on whose turn it is."""


def task(attempt: Attempt, progress: Progress, actions: LessonActions) -> Markup:
    over = attempt.stage == "over"
    title = tag("h2", attempt.scenario.name or "A lesson", " ", cite(attempt.lesson.keys.rule))
    brief = join(
        _way(attempt, progress, actions),
        tag("div", title, not over and _help(attempt, actions), class_="learn-title"),
        tag("p", attempt.scenario.notes, class_="learn-task"),
        tag("ul", *(_goal(finding, over) for finding in attempt.verdict.findings), class_="learn-goals"),
        tag("div", not over and _advice(attempt), aria_live="polite"),
    )
    side = _result(attempt, actions) if over else _orders(attempt, actions)
    return tag(
        "div",
        tag("div", brief, class_="learn-brief"),
        tag("div", BOARD, class_="play-board"),
        tag("div", side, _story(attempt), class_="play-side"),
        class_="card play learn",
        data_stage=attempt.stage,
        data_result=over and ("won" if attempt.stars else "missed"),
    )


def _way(attempt: Attempt, progress: Progress, actions: LessonActions) -> Markup:
    """Back to the list, how far along this is, and on to the next."""
    back, part = button("‹ Lessons", actions.contents, class_="quiet"), part_of(attempt.name)
    if not part:
        return tag("div", back, class_="learn-way")
    kind = "Task" if part is syllabus_of(attempt.name).course else "Puzzle"
    place = f"{kind} {part.index(attempt.name) + 1} of {len(part)}"
    pips = (
        tag("i", class_=[bool(progress.get(name)) and "solved", name == attempt.name and "here"])
        for name in part
    )
    following = _following(attempt.name)
    skip = following and button(
        "Skip ›", partial(actions.lesson, name=following), class_="quiet", data_key="skip"
    )
    return tag("div", back, tag("div", place, tag("span", *pips, aria_hidden=True)), skip, class_="learn-way")


def _following(name: str) -> str | None:
    syllabus = syllabus_of(name)
    names = (*syllabus.course, *syllabus.puzzles)
    return next(iter(names[names.index(name) + 1 :]), None)


def _goal(finding: GoalCheck, over: bool) -> Markup:
    result = ("met" if finding.met else "missed") if over else "open"
    return tag("li", finding.wanted, over and tag("span", f" ({result})", class_="unseen"), class_=result)


def _orders(attempt: Attempt, actions: LessonActions) -> Markup:
    long = len(attempt.lesson.solution) >= _LONG or not attempt.lesson.solution
    return join(
        long and tag("div", call(attempt), role="status"),
        order_box(attempt, Markup(), actions.browser),
        button("Start again", actions.retry, class_="quiet", data_key="retry"),
    )


def _advice(attempt: Attempt) -> Markup | None:
    if attempt.shown and attempt.suggested() is not None:
        return verdict("The answer is laid out. Look it over, then press the big button.")
    return verdict(attempt.lesson.keys.hint) if attempt.hinted else None


def _help(attempt: Attempt, actions: LessonActions) -> Markup | None:
    if attempt.lesson.keys.hint and not attempt.hinted:
        return button("Hint", actions.hint, data_key="help")
    return button("Show me", actions.show, data_key="help") if attempt.lesson.solution else None


def _result(attempt: Attempt, actions: LessonActions) -> Markup:
    if attempt.stars:
        head, found = join(stars(attempt.stars), _PRAISE[attempt.stars]), ""
        buttons = join(_onward(attempt, actions), button("Once more", actions.again))
    else:
        head = join("Not this time.")
        found = " ".join(
            dict.fromkeys(finding.found for finding in attempt.verdict.findings if not finding.met)
        )
        buttons = join(button("Try again", actions.retry, class_="primary commit"), _help(attempt, actions))
    why = tag("p", attempt.verdict.why, " ", cite(attempt.lesson.keys.rule))
    said = tag("div", tag("h3", head), found and tag("p", found), why, class_="learn-said")
    return tag("div", said, row(buttons), class_="learn-result")


def _onward(attempt: Attempt, actions: LessonActions) -> Markup:
    """The last task of a course, and the last puzzle, lead into a game."""
    part = part_of(attempt.name)
    if not part:
        return button("All lessons", actions.contents, class_="primary commit")
    following = _following(attempt.name)
    if following and following in part:
        return button(
            f"Next: {title_of(following)}", partial(actions.lesson, name=following), class_="primary commit"
        )
    puzzles = following and button("On to the puzzles", partial(actions.lesson, name=following))
    return join(first_game(attempt.game.key, primary=True), puzzles)


def _story(attempt: Attempt) -> Markup | None:
    """What has happened. The turn's own business is left out of a lesson that lasts only an order or two."""
    whole = not attempt.lesson.keys.orders
    since = 0 if attempt.stage == "over" else attempt.told_from
    events = [event for event in attempt.news(since) if whole or event.kind not in _BOOKKEEPING]
    if not events:
        return None
    return tag(
        "div",
        tag("p", "What happened", class_="kicker"),
        story(attempt.game, attempt.view, events),
        role="log",
    )
