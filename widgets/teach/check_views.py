"""What the check's page shows: the invitation, the way in, the task in hand and the result."""

from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.registry import about
from searoom.files.in_use import edition_for
from searoom.files.writing import dumps
from searoom.lessons.invitation import Invitation
from searoom.lessons.readiness import LONGEST_NAME, Readiness, pitfalls
from searoom.lessons.syllabus import syllabuses
from searoom.markup.readouts import facts, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import solved_count, way_bar
from searoom.widgets.learn.task import task
from searoom.widgets.teach.checking import CheckActions, rules_digest
from searoom.widgets.toolkit.browser_link import on_this_computer
from searoom.widgets.toolkit.controls import aside, button, fold, link_box, link_button, row, text_field
from searoom.widgets.toolkit.storage.collections import held


def way_in(game: str, actions: CheckActions) -> Markup:
    """For one game, or the invitation's, or else for each."""
    invitation = actions.invitation
    if invitation and game in ("", invitation.game):
        return tag("div", _invited(invitation, actions), class_="check")
    games = [game] if game else [key for key, syllabus in syllabuses().items() if syllabus.check]
    cards = (
        tag("section", tag("h2", tr(about(key).title)), _standing(key, actions), class_="card")
        for key in games
    )
    return tag("div", *cards, class_="check")


def in_hand(attempt: Attempt, actions: CheckActions) -> Markup:
    game = attempt.game.key
    check = actions.check(game)
    total = len(pitfalls(game, bool(check and check.leads)))
    left = len(check.waiting) if check else total
    done = total - left + bool(attempt.tested and attempt.stars)
    if not attempt.tested:
        label = tr("Back to the check")
    elif not attempt.stars:
        label = tr("Go to its lesson")
    else:
        label = tr("See my result") if done == total else tr("Next task")
    pips = (tag("i", class_=[i < done and "solved"]) for i in range(total))
    pause = button(tr("‹ Pause"), partial(actions.leave, game=game), class_="quiet")
    place = solved_count(done, total) if attempt.tested else tr("This will come again")
    skip = None if attempt.tested else actions.onward
    way = way_bar(pause, place, tag("span", *pips, aria_hidden=True), skip=skip)
    return task(attempt, actions, way, button(label, actions.onward, class_="primary commit"))


def sent(result: Readiness) -> Markup:
    desk = syllabuses()[result.game].desk
    card = tag(
        "section",
        tag("h2", tag("bdi", result.name) if result.name else tr("A player's result")),
        tag("p", tr(about(result.game).title)),
        _result(result),
        row(
            bool(desk)
            and link_button(tr("Add it at the desk"), f"{desk}.ipynb#{result.fragment}", "primary"),
            link_button(tr("Take the check yourself"), f"check.ipynb#{result.game}"),
        ),
        aside(tr("This is on trust. Nothing proves who took the check.")),
        class_="card",
    )
    return tag("div", card, class_="check")


def _invited(invitation: Invitation, actions: CheckActions) -> Markup:
    game, used = invitation.game, edition_for(invitation.game)
    details = ((tr("When"), invitation.when), (tr("Where"), invitation.where))
    if (used and dumps(used)) != (invitation.edition and dumps(invitation.edition)):
        steps = join(
            tag("p", tr("The lessons and the check on this device will follow the event's rules.")),
            row(button(tr("Accept the invitation"), actions.accept, primary=True)),
        )
    else:
        begun = actions.check(game) is not None
        address = f"learn.ipynb#{quote(invitation.course)}"
        if invitation.puzzles and invitation.course not in held(actions.browser):
            address = f"collection.ipynb#s={quote(invitation.puzzles)}"
        course = link_button(tr("Take the course"), address, not begun and "primary")
        steps = join(
            not begun and join(tag("h3", tr("1. Learn to play, in ten minutes")), row(course)),
            not begun and tag("h3", tr("2. Show that you are ready")),
            _standing(game, actions, primary=begun),
            begun and row(course),
        )
    return tag(
        "section",
        tag("p", tr("You are invited to play {game}", game=tr(about(game).title)), class_="kicker"),
        tag("h2", tag("bdi", invitation.title)),
        facts(*((name, tag("bdi", value)) for name, value in details if value)),
        tag("p", invitation.rules),
        steps,
        row(button(tr("Put this invitation away"), actions.forget, class_="quiet")),
        class_="card",
    )


def _standing(game: str, actions: CheckActions, *, primary: bool = True) -> Markup:
    check, result, parts = actions.check(game), actions.result(game), syllabuses()[game].parts
    labels = {False: tr(parts.follower), True: tr(parts.leader)} if parts else {True: tr("Start the check")}
    starts = row(
        *(
            button(label, partial(actions.begin, game=game, leads=leads), primary=primary and not check)
            for leads, label in labels.items()
        )
    )
    if check is None:
        words = tr("A few tasks on the board, in about five minutes. If you miss one, you get its lesson.")
        return join(tag("p", words), starts)
    if check.rules != rules_digest(game):
        outdated = verdict(tr("Your last check was under other rules. Take it again by these."), "warn")
        return join(outdated, starts, result and fold(tr("Your last result"), _result(result), key="last"))
    again = fold(tr("Start again…"), starts, key=f"again-{game}-{check.seed}")
    if result is None:
        total = len(pitfalls(game, check.leads))
        go = button(tr("Go on with the check"), partial(actions.go_on, game=game), primary=True)
        return join(tag("p", solved_count(total - len(check.waiting), total)), row(go), again)
    link, sign = actions.browser.link("check", result.fragment), partial(actions.sign, game=game)
    return join(
        _result(result),
        tag("p", tr("Show this code to your organiser, or send the link.")),
        text_field(tr("Your name, for the link"), sign, result.name, data_live=True, maxlength=LONGEST_NAME),
        bool(link) and link_box(tr("A link to your result"), link),
        on_this_computer(link) and aside(tr("Others cannot open this link, but they can paste it.")),
        aside(tr("This is on trust. Nothing proves who took the check.")),
        again,
    )


def _result(result: Readiness) -> Markup:
    parts = syllabuses()[result.game].parts
    head = tr(parts.ready[result.leads]) if parts else tr("Ready to play")
    missed = (
        tag("li", tag("a", tr(each.label), href=f"learn.ipynb#{each.lesson}", class_="in-app"))
        for each in result.missed
    )
    return tag(
        "div",
        tag("h3", head),
        tag("p", result.code, class_="check-code", translate="no"),
        join(tag("p", tr("Missed at first, and then solved:")), tag("ul", *missed))
        if result.missed
        else tag("p", tr("Every task was solved at the first try.")),
        class_="check-result",
    )
