"""The page of one lesson: the task, the board, the orders, and how the attempt came out."""

from markupsafe import Markup

from searoom.lessons.goals import Finding
from searoom.lessons.syllabus import part_of, syllabus_of, title_of
from searoom.markup.readouts import cite, story, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.board import BOARD
from searoom.widgets.controls import button, row
from searoom.widgets.learn.attempt import Trial
from searoom.widgets.learn.contents import Progress, first_game, stars
from searoom.widgets.play.sidebar import call, order_desk

_BOOKKEEPING = {"turn", "over", "moving_order", "firing_order", "next_side", "turn_ended", "game_over"}
_PRAISE = {1: "That is how it goes.", 2: "Solved!", 3: "First time!"}
_LONG = 4
"""A solution of this many orders is long enough to want the game's own word on whose turn it is."""


def task(trial: Trial, progress: Progress) -> Markup:
    over = trial.stage == "over"
    title = tag("h2", trial.scenario.name or "A lesson", " ", cite(trial.lesson.keys.rule))
    brief = join(
        _way(trial, progress),
        tag("div", title, not over and _help(trial), class_="learn-title"),
        tag("p", trial.scenario.notes, class_="learn-task"),
        tag("ul", *(_goal(finding, over) for finding in trial.verdict.findings), class_="learn-goals"),
        tag("div", not over and _advice(trial), aria_live="polite"),
    )
    side = _result(trial) if over else _orders(trial)
    return tag(
        "div",
        tag("div", brief, class_="learn-brief"),
        tag("div", BOARD, class_="play-board"),
        tag("div", side, _story(trial), class_="play-side"),
        class_="card play learn",
        data_stage=trial.stage,
        data_result=over and ("won" if trial.stars else "missed"),
    )


def _way(trial: Trial, progress: Progress) -> Markup:
    """Back to the list, how far along this is, and on to the next."""
    back, part = button("‹ Lessons", "contents", class_="quiet"), part_of(trial.name)
    if not part:
        return tag("div", back, class_="learn-way")
    kind = "Task" if part is syllabus_of(trial.name).course else "Puzzle"
    place = f"{kind} {part.index(trial.name) + 1} of {len(part)}"
    pips = (
        tag("i", class_=[bool(progress.get(name)) and "solved", name == trial.name and "here"])
        for name in part
    )
    following = _following(trial.name)
    skip = following and button("Skip ›", "lesson", following, class_="quiet", data_key="skip")
    return tag("div", back, tag("div", place, tag("span", *pips, aria_hidden=True)), skip, class_="learn-way")


def _following(name: str) -> str | None:
    course, puzzles, _ = syllabus_of(name)
    names = (*course, *puzzles)
    return next(iter(names[names.index(name) + 1 :]), None)


def _goal(finding: Finding, over: bool) -> Markup:
    result = ("met" if finding.met else "missed") if over else "open"
    return tag("li", finding.wanted, over and tag("span", f" ({result})", class_="unseen"), class_=result)


def _orders(trial: Trial) -> Markup:
    long = len(trial.lesson.solution) >= _LONG or not trial.lesson.solution
    return join(
        long and tag("div", call(trial), role="status"),
        order_desk(trial, Markup()),
        button("Start again", "retry", class_="quiet", data_key="retry"),
    )


def _advice(trial: Trial) -> Markup | None:
    if trial.shown and trial.suggested() is not None:
        return verdict("The answer is laid out. Look it over, then press the big button.")
    return verdict(trial.lesson.keys.hint) if trial.hinted else None


def _help(trial: Trial) -> Markup | None:
    if trial.lesson.keys.hint and not trial.hinted:
        return button("Hint", "hint", data_key="help")
    return button("Show me", "show", data_key="help") if trial.lesson.solution else None


def _result(trial: Trial) -> Markup:
    if trial.stars:
        head, found = join(stars(trial.stars), _PRAISE[trial.stars]), ""
        buttons = join(_onward(trial), button("Once more", "again"))
    else:
        head = join("Not this time.")
        found = " ".join(
            dict.fromkeys(finding.found for finding in trial.verdict.findings if not finding.met)
        )
        buttons = join(button("Try again", "retry", class_="primary commit"), _help(trial))
    why = tag("p", trial.verdict.why, " ", cite(trial.lesson.keys.rule))
    said = tag("div", tag("h3", head), found and tag("p", found), why, class_="learn-said")
    return tag("div", said, row(buttons), class_="learn-result")


def _onward(trial: Trial) -> Markup:
    """The last task of a course, and the last puzzle, lead into a game."""
    part = part_of(trial.name)
    if not part:
        return button("All lessons", "contents", class_="primary commit")
    following = _following(trial.name)
    if following in part:
        return button(f"Next: {title_of(following)}", "lesson", following, class_="primary commit")
    puzzles = following and button("On to the puzzles", "lesson", following)
    return join(first_game(trial.game.key, primary=True), puzzles)


def _story(trial: Trial) -> Markup | None:
    """What has happened. The turn's own business is left out of a lesson that lasts only an order or two."""
    whole = not trial.lesson.keys.orders
    since = 0 if trial.stage == "over" else trial.told_from
    events = [event for event in trial.news(since) if whole or event.kind not in _BOOKKEEPING]
    if not events:
        return None
    return tag(
        "div", tag("p", "What happened", class_="kicker"), story(trial.game, trial.view, events), role="log"
    )
