"""The page of a game in play: board, orders, log, fleets, and the controls for stepping and saving."""

from functools import partial

from markupsafe import Markup

from searoom.core.refusal import Refusal
from searoom.files.writing import dumps
from searoom.markup.readouts import flag
from searoom.markup.tags import join, tag
from searoom.play.captains import advice
from searoom.widgets.board import BOARD
from searoom.widgets.browser_link import Browser, file_name
from searoom.widgets.controls import button, fold, row, slider, step_button, toggle
from searoom.widgets.play.lobby import build, leave, player_fields
from searoom.widgets.play.session import Session
from searoom.widgets.play.sidebar import call, news, order_box


def table(session: Session, browser: Browser) -> Markup:
    scenario, view = session.match.position(), session.view
    heading = join(tag("b", scenario.name or session.game.title), " ", session.controls.heading(view))
    fleets = (
        tag("li", tag("b", flag(i), fleet.name), session.controls.standing(view, i))
        for i, fleet in enumerate(view.fleets)
    )
    stepping, tools = session.stage in ("paused", "over"), _tools(session)
    return tag(
        "div",
        tag("div", tag("p", heading, class_="heading"), call(session), class_="play-call", role="status"),
        tag("div", BOARD, class_="play-board"),
        tag(
            "div",
            join(_stepper(session), tools) if stepping else order_box(session, tools),
            news(session),
            toggle("Show the whole log", set_whole_log, session.whole_log),
            tag("ul", *fleets, class_="fleets", aria_label="The fleets"),
            fold(
                "Players, dice and saving",
                player_fields(scenario, session),
                toggle("Move the computer's ships several at a time", set_quick, session.quick),
                row(
                    button("Save the game as a file", partial(download, browser=browser)),
                    button("Save this position", partial(download, browser=browser, position=True)),
                    button("Open in the builder", partial(build, browser=browser), class_="in-app"),
                    button("Leave the table", leave),
                ),
                tag("p", "This game is kept in your browser as you play.", class_="aside"),
                key="settings",
            ),
            class_="play-side",
        ),
        class_="card play",
        data_stage=session.stage,
    )


def download(session: Session, browser: Browser, position: bool = False) -> Session:
    scenario = session.match.position() if position else session.record()
    browser.download(file_name(f"{scenario.name} {scenario.kind}", ".yaml"), dumps(scenario))
    return session


def hint(session: Session) -> Session:
    order, why = advice(session.match, "good")
    # The advice may be to play a card, which has then to be face up.
    return session.but(looking=session.match.to_act, hint=why).drafting(order)


def undo(session: Session) -> Session:
    return _travel(session, -1, "There is no order to take back.")


def redo(session: Session) -> Session:
    return _travel(session, 1, "There is no order to give again.")


def pause(session: Session) -> Session:
    return step(session, session.match.at)


def step(session: Session, moment: float) -> Session:
    return session.at(round(moment), "paused")


def set_quick(session: Session, on: bool) -> Session:
    return session.but(quick=on)


def set_whole_log(session: Session, on: bool) -> Session:
    return session.but(whole_log=on)


def close_up(session: Session) -> Session:
    return session.but(close_up=not session.close_up)


def _travel(session: Session, way: int, refusal: str) -> Session:
    if (moment := session.decision(way)) is None:
        raise Refusal(refusal)
    return session.at(moment, "running").settled()


def _tools(session: Session) -> Markup:
    playing = session.stage not in ("paused", "over")
    tools = (
        button("Hint", hint, disabled=session.stage != "ordering"),
        step_button("Undo", undo, disabled=not session.match.can_undo or not session.people),
        session.match.can_redo and playing and step_button("Redo", redo),
        playing and button("Pause", pause),
        button("Close up", close_up, aria_pressed=session.close_up),
    )
    return tag("div", *tools, class_="controls play-tools")


def _stepper(session: Session) -> Markup:
    at, last = session.match.at, len(session.match.moments) - 1
    steps = (
        ("« Start", "To the start", 0),
        ("‹ Back", "Back", at - 1),
        ("Next ›", "Next", at + 1),
        ("End »", "To the end", last),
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
    ended = session.match.to_act is None
    return join(
        row(
            button("A new game", leave, class_="primary commit")
            if ended
            else button("Play on from here", Session.settled, class_="primary commit")
        ),
        tag("p", f"Step through the game: move {at} of {last}", class_="kicker"),
        slider(step, at, 0, last, data_live=True, aria_label="Moment of the game"),
        tag("div", *buttons, class_="controls play-tools"),
    )
