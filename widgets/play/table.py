"""The page of a game in play: board, orders, log, fleets, and the controls for stepping and saving."""

from markupsafe import Markup

from searoom.markup.readouts import flag
from searoom.markup.tags import join, tag
from searoom.widgets.board import BOARD
from searoom.widgets.controls import button, fold, row, toggle
from searoom.widgets.play.lobby import player_menus
from searoom.widgets.play.session import Session
from searoom.widgets.play.sidebar import call, news, order_desk


def table(session: Session) -> Markup:
    scenario, view = session.match.position(), session.view
    heading = join(tag("b", scenario.name or session.game.title), " ", session.bridge.heading(view))
    fleets = (
        tag("li", tag("b", flag(i), fleet.name), session.bridge.standing(view, i))
        for i, fleet in enumerate(view.fleets)
    )
    stepping, tools = session.stage in ("paused", "over"), _tools(session)
    return tag(
        "div",
        tag("div", tag("p", heading, class_="heading"), call(session), class_="play-call", role="status"),
        tag("div", BOARD, class_="play-board"),
        tag(
            "div",
            join(_stepper(session), tools) if stepping else order_desk(session, tools),
            news(session),
            toggle("Show the whole log", "whole_log", session.whole_log),
            tag("ul", *fleets, class_="fleets", aria_label="The fleets"),
            fold(
                "Players, dice and saving",
                player_menus(scenario, session.players),
                toggle("We roll real dice, and tap them in", "real_dice", session.real_dice),
                toggle("Move the computer's ships several at a time", "quick", session.quick),
                row(
                    button("Save the game as a file", "download"),
                    button("Save this position", "download", "position"),
                    button("Open in the builder", "build", class_="in-app"),
                    button("Leave the table", "leave"),
                ),
                tag("p", "This game is kept in your browser as you play.", class_="aside"),
                key="settings",
            ),
            class_="play-side",
        ),
        class_="card play",
        data_stage=session.stage,
    )


def _tools(session: Session) -> Markup:
    playing = session.stage not in ("paused", "over")
    tools = (
        button("Hint", "hint", disabled=session.stage != "ordering"),
        button("Undo", "undo", disabled=not session.match.can_undo or not session.people),
        session.match.can_redo and playing and button("Redo", "redo"),
        playing and button("Pause", "pause"),
        button("Close up", "close_up", aria_pressed=session.close_up),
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
        button(sign, "step", to, aria_label=name, data_key=name, disabled=to == at or not 0 <= to <= last)
        for sign, name, to in steps
    )
    slider = tag(
        "input",
        type="range",
        min=0,
        max=last,
        value=at,
        data_act="step",
        data_live=True,
        aria_label="Moment of the game",
    )
    ended = session.match.to_act is None
    return join(
        row(
            button("A new game", "leave", class_="primary commit")
            if ended
            else button("Play on from here", "resume_play", class_="primary commit")
        ),
        tag("p", f"Step through the game: move {at} of {last}", class_="kicker"),
        slider,
        tag("div", *buttons, class_="controls play-tools"),
    )
