"""The page of a game at one device, with what only that has: undoing, stepping through and saving."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal

from markupsafe import Markup

from searoom.core.game import State
from searoom.core.language import tr, trc
from searoom.core.refusal import Refusal
from searoom.files.writing import dumps
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.maker_link import moment_link
from searoom.widgets.play.briefings import briefing_in_play
from searoom.widgets.play.debrief import Debrief
from searoom.widgets.play.debrief_page import debrief_button, debrief_of, debrief_page, with_debrief
from searoom.widgets.play.lobby import build, leave
from searoom.widgets.play.lobby_page import player_fields
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.report import begin_report, may_be_reported
from searoom.widgets.play.screen import Screen
from searoom.widgets.play.session import Session
from searoom.widgets.play.sidebar import (
    call,
    call_box,
    hint,
    news,
    order_box,
    play_card,
    readout,
    situation,
    tool_row,
    view_button,
)
from searoom.widgets.play.talk import cue
from searoom.widgets.toolkit.browser_link import Browser, file_name
from searoom.widgets.toolkit.controls import aside, button, fold, row, slider, step_button, toggle
from searoom.widgets.toolkit.storage.backup import backup_controls


def session_page(session: Session, browser: Browser) -> Markup:
    if debrief := debrief_of(session):
        return debrief_page(debrief, browser, _report_button(session, browser))
    stepping, tools = session.stage in ("paused", "over"), _tools(session)
    if stepping:
        said = readout(session.ui.hint and verdict(session.ui.hint))
        own = row(moment_link(session.match, session.viewer), _report_button(session, browser))
        orders = join(_onward(session), stepper(session), tools, said, own)
    else:
        orders = order_box(session.screen, tools, browser)
    screen = session.screen
    top = call_box(_heading(screen), call(screen), bool(screen.seats) and cue(screen))
    facts = situation(screen, briefing_in_play(screen), news(screen))
    return play_card(screen, top, orders, facts, _settings(session, browser))


def _heading(screen: Screen) -> Markup:
    when = screen.controls.heading(screen.state)
    if screen.ui.stage == "talking" or (screen.ui.stage == "handing over" and screen.talker is not None):
        when = tr("Turn {turn}: the talk", turn=screen.state.turn)
    return tag("p", tag("b", screen.view.name or tr(screen.game.title)), " ", when, class_="heading")


def _settings(session: Session, browser: Browser) -> Markup:
    secrets = session.watched and session.match.seating.has_secrets(session.match.state)
    looking_back = session.stage == "paused" and session.match.can_redo
    save = partial(download, browser=browser)
    return fold(
        tr("Players, dice and saving"),
        player_fields(session.game, session.screen.state, session),
        toggle(tr("Move the computer's ships several at a time"), set_quick, session.quick),
        row(
            looking_back and button(tr("Save the game to its last move"), partial(save, part="whole")),
            button(tr("Save the game up to here") if looking_back else tr("Save the game as a file"), save),
            button(tr("Save this position"), partial(save, part="position")),
            not secrets
            and button(tr("Open in the builder"), partial(build, browser=browser), class_="in-app"),
            button(tr("Leave the table"), leave),
        ),
        secrets and aside(tr("Whoever reads a saved file can see the face-down cards.")),
        backup_controls(browser),
        key="settings",
        open=not session.key,
    )


def download(
    session: Session, browser: Browser, part: Literal["played", "whole", "position"] = "played"
) -> Session:
    match = session.match
    scenario = {"played": match.record, "whole": session.record, "position": match.position}[part]()
    browser.download(file_name(f"{scenario.name} {scenario.kind}", ".yaml"), dumps(scenario))
    return session


def undo(session: Session) -> Session:
    before = _travel(session, -1, tr("There is no order to take back."))
    looking_back = session.stage == "paused" and session.match.can_redo
    return (before.branched() if session.match.is_finished or looking_back else before).settled()


def redo(session: Session) -> Session:
    if session.stage == "paused":
        return step(session, session.match.at + 1)
    return _travel(session, 1, tr("There is no order to give again.")).settled()


def play_on(session: Session) -> Session:
    return (session.branched() if session.match.can_redo else session).settled()


def pause(session: Session) -> Session:
    return step(session, session.match.at)


def step(session: Session, moment: float) -> Session:
    return session.at(round(moment), "paused")


def open_debrief(session: Session) -> Session:
    """A player in a crew has their own ships' moments first."""
    players = session.players
    return with_debrief(session, Debrief.of(session.match, players.people, sorted(players.talkers)))


def hint_here(session: Session) -> Session:
    """While stepping through. The board shows the order in place of the one that was given."""
    match, view = session.match, _hinting_view(session)
    assert view
    advice = match.game.advise(view, "good", Random(f"{match.at}/hint"))
    said = tr("Hint: {order}. {why}", order=match.game.describe(view, advice.order), why=advice.why)
    return session.with_ui(replace(session.ui, draft=Draft(advice.order), hint=said))


def _hinting_view(session: Session) -> State | None:
    """None if nothing is to be decided. Until a game has ended, the cards of others stay face down."""
    match = session.match
    view = match.view(match.to_act if match.is_finished else session.viewer)
    hidden = view != match.view(match.to_act) and match.seating.is_private(view)
    return None if hidden or len(match.game.options(view)) < 2 else view


def set_quick(session: Session, on: bool) -> Session:
    return replace(session, quick=on)


def _travel(session: Session, way: int, refusal: str) -> Session:
    if (moment := session.decision(way)) is None:
        raise Refusal(refusal)
    return session.at(moment, "running")


def _tools(session: Session) -> Markup:
    playing = session.stage not in ("paused", "over")
    tools = (
        button(
            tr("Hint"), hint, disabled=session.stage not in ("ordering", "talking") or not session.ui.draft
        )
        if playing
        else button(tr("Hint"), hint_here, disabled=not _hinting_view(session)),
        step_button(tr("Undo"), undo, disabled=not session.match.can_undo or not session.players.people),
        session.match.can_redo and playing and step_button(tr("Redo"), redo),
        playing and button(tr("Pause"), pause),
        view_button(session.screen),
    )
    return tool_row(*tools)


def _onward(session: Session) -> Markup:
    ended = session.match.to_act is None
    return row(
        not ended and button(tr("Play on from here"), play_on, class_="primary commit"),
        session.match.is_finished and debrief_button(open_debrief, primary=ended),
        ended and button(tr("A new game"), leave),
    )


def _report_button(session: Session, browser: Browser) -> Markup | None:
    write = partial(begin_report, browser=browser)
    return button(tr("Write a battle report"), write) if may_be_reported(session.match) else None


def stepper(session: Session) -> Markup:
    at, last = session.match.at, len(session.match.moments) - 1
    steps = (
        (tr("« Start"), tr("To the start"), 0),
        (tr("‹ Back"), trc("a step", "Back"), at - 1),
        (tr("Next ›"), trc("a step", "Next"), at + 1),
        (tr("End »"), tr("To the end"), last),
    )
    buttons = (
        button(
            sign,
            partial(step, moment=to),
            aria_label=name,
            data_key=name,
            disabled=to == at or not 0 <= to <= last,
        )
        for sign, name, to in steps
    )
    return join(
        tag("p", tr("Step through the game: move {at} of {last}", at=at, last=last), class_="kicker"),
        slider(step, at, 0, last, data_live=True, aria_label=tr("Moment of the game")),
        tool_row(*buttons),
    )
