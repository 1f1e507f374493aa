"""The page of one lesson: the task, the board, the orders, and how the attempt came out."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trc, trn
from searoom.files.in_use import edition_for
from searoom.lessons.goals import GoalCheck
from searoom.lessons.syllabus import part_of, syllabus_of, title_of
from searoom.markup.readouts import cite, story, verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import (
    back_button,
    check_link,
    first_crew_game,
    first_game,
    for_whom,
    stars,
    way_bar,
)
from searoom.widgets.learn.navigation import LessonActions
from searoom.widgets.play.debrief_page import debrief_button
from searoom.widgets.play.fleets import standings
from searoom.widgets.play.session_page import open_debrief
from searoom.widgets.play.sidebar import call, hint, news, order_box, play_card, view_button
from searoom.widgets.toolkit.controls import aside, button, fold, row
from searoom.widgets.toolkit.storage.kinds import TEAM_ROLES

_BOOKKEEPING = {"turn", "over", "moving_order", "firing_order", "next_side", "turn_ended", "game_over"}
_LONG = 4
"""A solution of this many orders is long enough to want the game's own word on whose turn it is."""


def task(
    attempt: Attempt, actions: LessonActions, way: Markup | None = None, onward: Markup | None = None
) -> Markup:
    """Outside its course, a lesson is given another `way` bar, and other buttons to go `onward` by."""
    over = attempt.stage == "over"
    name = attempt.worded(attempt.scenario.name) or tr("A lesson")
    title = tag("h2", name, " ", attempt.name and for_whom(attempt.name))
    ask = join(
        tag("div", title, not (over or attempt.tested) and _help(attempt, actions), class_="learn-title"),
        _coaching(attempt) if attempt.coached else asking(attempt),
    )
    side = _result(attempt, actions, onward) if over else _orders(attempt, actions)
    told = join(news(attempt.screen), standings(attempt.screen)) if attempt.coached else _story(attempt)
    top = tag("div", way or _way(attempt, actions), whose_rules(attempt), tag("div", ask, class_="learn-ask"))
    result = over and ("won" if attempt.stars else "missed")
    return play_card(attempt.screen, top, side, told, kind="learn", data_result=result)


def asking(attempt: Attempt) -> Markup:
    over, keys = attempt.stage == "over", attempt.lesson.keys
    text, helped = attempt.scenario.notes, not over and attempt.hinted and bool(keys.hint)
    advice = helped and verdict(attempt.worded(keys.hint))
    if not over and attempt.shown and attempt.suggested() is not None:
        advice = verdict(tr("The answer is laid out. Look it over, then press the big button."))
    return join(
        formatted(attempt.worded(text), "learn-task"),
        tag("ul", *(_goal(finding, over) for finding in attempt.verdict.findings), class_="learn-goals"),
        not (over or attempt.name or attempt.tested) and _orders_left(attempt),
        tag("div", advice, aria_live="polite"),
    )


def _orders_left(attempt: Attempt) -> Markup | None:
    """Our own lessons say in their tasks how long they last. An author may not have thought to."""
    if not (most := attempt.lesson.keys.orders):
        return None
    left = most - len(attempt.script.given)
    return aside(trn("You have {count} order left.", "You have {count} orders left.", left))


def _coaching(attempt: Attempt) -> Markup:
    """The task gives way to what the coach has to say, as each rule first comes up."""
    note = attempt.script.coaching(attempt.match) if attempt.stage == "ordering" else None
    if note:
        said = tag(
            "p",
            tag("b", tr("Coach:")),
            " ",
            attempt.worded(note.say),
            " ",
            cite(note.rule),
            class_="learn-coach",
        )
    else:
        said = formatted(attempt.worded(attempt.scenario.notes), "learn-task")
    heading = tag("p", attempt.controls.heading(attempt.screen.state), class_="heading")
    return join(heading, tag("div", said, aria_live="polite", class_="learn-coaching"))


def whose_rules(attempt: Attempt) -> Markup | None:
    edition = edition_for(attempt.game.key)
    if attempt.fits or not edition:
        return None
    text = tr(
        "This lesson uses the book's rules and numbers. It would not work with those of “{name}”.",
        name=edition.name or tr("House rules"),
    )
    return tag("p", text, class_="learn-book")


def _way(attempt: Attempt, actions: LessonActions) -> Markup:
    back, part = back_button(actions), part_of(attempt.name)
    if not part:
        return way_bar(back)
    where = {"number": part.index(attempt.name) + 1, "all": len(part)}
    course = part is syllabus_of(attempt.name).course
    place = tr("Lesson {number} of {all}", **where) if course else tr("Puzzle {number} of {all}", **where)
    solved = {*actions.progress, attempt.name if attempt.stars else ""}
    pips = (tag("i", class_=[name in solved and "solved", name == attempt.name and "here"]) for name in part)
    following = _following(attempt, actions)
    skip = partial(actions.lesson, name=following) if following else None
    return way_bar(back, place, tag("span", *pips, aria_hidden=True), skip=skip)


def _following(attempt: Attempt, actions: LessonActions) -> str | None:
    syllabus, wanted = syllabus_of(attempt.name), actions.path(attempt.game.key)
    names = (*syllabus.course, *syllabus.puzzles)
    return next((name for name in names[names.index(attempt.name) + 1 :] if name in wanted), None)


def _goal(finding: GoalCheck, over: bool) -> Markup:
    result = ("met" if finding.met else "missed") if over else "open"
    aloud = over and tag("span", " ", tr("(done)") if finding.met else tr("(not done)"), class_="unseen")
    return tag("li", finding.wanted, aloud, class_=result)


def _orders(attempt: Attempt, actions: LessonActions) -> Markup:
    tools = Markup() if attempt.name or attempt.box else row(view_button(attempt.screen))
    long = len(attempt.lesson.solution) >= _LONG or not attempt.lesson.solution
    return join(
        long and tag("div", call(attempt.screen), role="status", class_="learn-call"),
        order_box(attempt.screen, tools, actions.browser),
        not attempt.tested and _start_again(attempt, actions),
    )


def _start_again(attempt: Attempt, actions: LessonActions) -> Markup:
    """A whole game is too much to lose at one tap."""
    if not (attempt.coached and attempt.script.given):
        return button(tr("Start again"), actions.retry, class_="quiet", data_key="retry")
    warning = tag("p", tr("Every move of this game will be lost."))
    return fold(tr("Start again…"), warning, row(button(tr("Wipe this game"), actions.retry)), key="wipe")


def _help(attempt: Attempt, actions: LessonActions) -> Markup | None:
    if attempt.coached:
        return button(tr("Hint"), hint, disabled=attempt.stage != "ordering", data_key="help")
    if attempt.lesson.keys.hint and not attempt.hinted:
        return button(tr("Hint"), actions.hint, data_key="help")
    return button(tr("Show me"), actions.show, data_key="help") if attempt.lesson.solution else None


def _result(attempt: Attempt, actions: LessonActions, onward: Markup | None) -> Markup:
    outcome, rule = attempt.screen.view.outcome, attempt.lesson.keys.rule
    if attempt.stars:
        head = (
            join(tr("Solved!"))
            if onward and attempt.bookmark
            else join(stars(attempt.stars), _praise(attempt))
        )
        found = attempt.game.say(attempt.screen.state, outcome) if attempt.coached and outcome else ""
        buttons = onward or join(_onward(attempt, actions), button(tr("Once more"), actions.again))
    else:
        head = join(tr("Not this time."))
        found = findings(attempt)
        again = button(tr("Try again"), actions.retry, class_="primary commit")
        buttons = join(again, not attempt.coached and _help(attempt, actions))
    if attempt.coached and outcome and not onward:
        buttons = join(debrief_button(open_debrief, primary=False), buttons)
    why = attempt.verdict.why
    clause = rule and tr("See rule {rule}.", rule=cite(rule))
    said = tag(
        "div", tag("h3", head), found and tag("p", found), tag("p", why, " ", clause), class_="learn-said"
    )
    return tag("div", said, row(onward if attempt.tested else buttons), class_="learn-result")


def findings(attempt: Attempt) -> str:
    """What is so instead, for each goal that was missed."""
    missed = [finding for finding in attempt.verdict.findings if not finding.met]
    return " ".join(dict.fromkeys(f.found or tr("Not done: {goal}.", goal=f.wanted) for f in missed))


def _praise(attempt: Attempt) -> str:
    if attempt.coached:
        return tr("You win!") if attempt.stars == 3 else tr("You have played a whole game.")
    if attempt.stars == 3 and not attempt.repeated:
        return trc("at the first attempt", "First time!")
    return tr("That is how it goes.") if attempt.stars == 1 else tr("Solved!")


def _onward(attempt: Attempt, actions: LessonActions) -> Markup:
    """The last lesson of a course, and the last puzzle, lead into a game."""
    part = part_of(attempt.name)
    if not part:
        return button(tr("All lessons"), actions.contents, class_="primary commit")
    following = _following(attempt, actions)
    if following and following in part:
        label = tr("Next: {lesson}", lesson=tr(title_of(following)))
        return button(label, partial(actions.lesson, name=following), class_="primary commit")
    puzzles = following and button(tr("On to the puzzles"), partial(actions.lesson, name=following))
    game = attempt.game.key
    if (role := TEAM_ROLES.get(actions.browser, game)) and not role.leads:
        return join(first_crew_game(game, primary=True), first_game(game), check_link(game), puzzles)
    return join(first_game(game, primary=True), first_crew_game(game), check_link(game), puzzles)


def _story(attempt: Attempt) -> Markup | None:
    """What has happened. The turn's own business is left out of a lesson that lasts only an order or two."""
    whole, over = not attempt.lesson.keys.orders, attempt.stage == "over"
    events = [
        e
        for e in attempt.screen.view.events_since(0 if over else attempt.ui.told_from)
        if whole or e.kind not in _BOOKKEEPING
    ]
    if not events:
        return None
    steps = story(attempt.game, attempt.screen.state, events)
    return fold(
        tr("What happened, step by step"), tag("div", steps, role="log"), key=f"story-{over}", open=not over
    )
