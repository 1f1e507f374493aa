"""A battle report as it is read, and as it is written."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.registry import game_for
from searoom.drawing.framing import action_frame
from searoom.drawing.svg import to_svg
from searoom.files.scenario_limits import LONGEST_CAPTION
from searoom.markup.readouts import story
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted, plain
from searoom.widgets.maker_link import moment_link
from searoom.widgets.own_work import sending
from searoom.widgets.play.lobby import leave
from searoom.widgets.play.report import (
    Report,
    begin_report,
    go_to,
    set_caption,
    set_opening,
    set_title,
    set_writing,
    take_words,
)
from searoom.widgets.play.session_page import stepper
from searoom.widgets.play.sidebar import play_card
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import aside, button, row, text_field

_PICTURE_WIDTH = 440
_LONGEST_LINE = 90


def report_page(report: Report, browser: Browser) -> Markup:
    return _writing(report, browser) if report.writing else _reading(report, browser)


def _reading(report: Report, browser: Browser) -> Markup:
    record, game, last = report.scenario, report.game, report.match.moments[-1].state
    write: Callable[..., Report] = partial(set_writing, on=True) if report.id else begin_report
    tools = row(
        button(tr("Print"), partial(print_report, browser=browser)),
        button(tr("Edit the report") if report.id else tr("Edit a copy"), partial(write, browser=browser)),
        button(tr("Close the report"), leave, class_="quiet"),
    )
    outcome = game.outcome(last)
    ending = outcome and tag(
        "figure",
        _picture(game.key, game.view(last, None), None),
        tag("figcaption", tag("h3", report.controls.heading(last)), tag("p", game.say(last, outcome))),
    )
    article = tag(
        "article",
        tag("h2", record.name or tr("A battle report")),
        formatted(record.notes),
        tools,
        *(_figure(report, moment, browser) for moment in report.captioned),
        ending,
        class_="card",
    )
    side = join(
        row(moment_link(report.match, None)),
        _send(report, browser),
    )
    return tag(
        "div",
        article,
        _table(report, tr("Replay"), formatted(report.caption(report.match.at)), side),
        class_="report",
    )


def _figure(report: Report, moment: int, browser: Browser) -> Markup:
    before, game = report.match.moments[moment].state, report.game
    order = None if report.match.seating.is_private(before) else report.scenario.steps[moment].order
    words = tag(
        "figcaption",
        tag("h3", report.controls.heading(before)),
        formatted(report.caption(moment)),
        _happened(report, moment),
        row(button(tr("Replay from here"), partial(go_to, browser=browser, moment=moment))),
    )
    return tag("figure", _picture(game.key, game.view(before, None), order), words)


@reader_cache(128)
def _picture(key: str, view: State, order: object) -> Markup:
    game = game_for(key)
    marks = () if order is None else game.order_marks(view, order)
    box = action_frame(game, view, marks)
    scene = game.scene(view).marked(*marks).framed(box if box and box.width < view.table.width else None)
    return Markup(to_svg(scene, _PICTURE_WIDTH))


def _happened(report: Report, moment: int) -> Markup:
    """What the step after a moment did, as an onlooker saw it."""
    return join(
        *(
            story(report.game, report.game.view(after.state, None), [e.seen_by(None) for e in after.events])
            for after in report.match.moments[moment + 1 : moment + 2]
        )
    )


def _table(report: Report, title: str, caption: Markup, side: Markup) -> Markup:
    heading = tag("p", tag("b", title), " ", report.controls.heading(report.screen.state), class_="heading")
    top = tag("div", heading, class_="play-call")
    happened = tag("div", _happened(report, report.match.at), class_="happened")
    return play_card(report.screen, top, stepper(report), caption, happened, side, kind="reporting")


def _caption_field(report: Report, worth: dict[int, str], browser: Browser) -> Markup:
    at = report.match.at
    write = partial(set_caption, browser=browser, moment=at)
    field = text_field(
        tr("Caption for this move"),
        write,
        report.caption(at),
        lines=3,
        maxlength=LONGEST_CAPTION,
        data_key=at,
    )
    lend = partial(take_words, browser=browser, moment=at, text=worth.get(at, ""))
    return join(
        field,
        aside(tr("You may use **bold**, *italics* and lists.")),
        worth.get(at, "") not in report.caption(at) and row(button(tr("Use the debrief's words"), lend)),
    )


def _writing(report: Report, browser: Browser) -> Markup:
    at, record, worth = report.match.at, report.scenario, _worth_a_caption(report)
    read = partial(set_writing, browser=browser, on=False)
    caption = tag(
        "div", at < len(record.steps) and _caption_field(report, worth, browser), data_key=f"caption-{at}"
    )
    side = join(
        tag("h3", tr("Moments worth a caption")),
        _moments(report, worth, browser),
        text_field(tr("Title"), partial(set_title, browser=browser), record.name),
        text_field(tr("Opening words"), partial(set_opening, browser=browser), record.notes, lines=3),
        row(
            button(tr("Read the report"), read, primary=True, disabled=not report.captioned),
            button(tr("Close the report"), leave),
        ),
        aside(tr("The report is saved in this browser, under Play.")),
        bool(report.captioned) and _send(report, browser),
    )
    return _table(report, tr("Writing a battle report"), caption, side)


def _worth_a_caption(report: Report) -> dict[int, str]:
    """The debrief's words, by the moment before the step that they are about."""
    if report.is_reviewing or not (found := report.found):
        return {}
    last, said = report.match.moments[-1].state, dict[int, str]()
    for lost in found.sinkings:
        ship = report.game.ship_name(last, lost.ship)
        words = (
            tr("{ship} has sunk.", ship=ship)
            if lost.status == "sunk"
            else tr("{ship} has been captured.", ship=ship)
        )
        said[lost.step - 1] = f"{said.get(lost.step - 1, '')} {words}".strip()
    rolls = (roll for luck in found.luck for roll in (luck.luckiest, luck.unluckiest) if roll)
    said = {roll.step - 1: roll.text for roll in rolls} | said
    return said | {each.step - 1: each.text for each in (*found.done_well, *found.moments)}


def _moments(report: Report, worth: dict[int, str], browser: Browser) -> Markup:
    entries = []
    for moment in sorted({*worth, *report.captioned}):
        own = plain(report.caption(moment))
        text = own or worth.get(moment, "")
        when = tr("Turn {turn}, move {at}", turn=max(1, report.match.moments[moment].state.turn), at=moment)
        label = join(
            tag("b", own and "✓ ", when),
            tag("small", text[:_LONGEST_LINE], len(text) > _LONGEST_LINE and "…"),
        )
        go = partial(go_to, browser=browser, moment=moment)
        entries.append(tag("li", button(label, go, aria_current=moment == report.match.at)))
    waiting = report.is_reviewing and aside(tr("The debrief is looking for them…"))
    none = not (entries or waiting) and aside(tr("The debrief found none. Step to any move, and write."))
    return tag("div", waiting, none, tag("ul", *entries, class_="saved-games"), class_="report-moments")


def print_report(report: Report, browser: Browser) -> Report:
    browser.print()
    return report


def _send(report: Report, browser: Browser) -> Markup:
    return sending(browser, "play", report.scenario, tr("A link to this report"))
